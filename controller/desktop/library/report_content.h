#pragma once

#include "controller/core/library/report_reader.h"
#include "controller/core/text/report_wording.h"
#include "view/library/report/report_page.h"
#include "view/shell/banner.h"

namespace flipside {

/// Turns what was found of a player into what the report's page and the banner show.
class ReportContent {
    Q_DECLARE_TR_FUNCTIONS(ReportContent)

public:
    ReportContent(ReportFindings findings, GameFilter filter);
    /// Its sections point into its own report.
    ReportContent(const ReportContent&) = delete;
    ReportContent& operator=(const ReportContent&) = delete;

    const ReportFindings& findings() const { return findings_; }
    const GameFilter& filter() const { return filter_; }
    ReportPage::Content page() const;
    Announcement status() const;
    /// Those behind the mark with this key, the costliest first.
    std::vector<MoveSet::Place> placesOf(const QString& key) const;
    static QString nothingToShow() { return tr("There is no position to show for this figure."); }

private:
    ReportPage::Content choice() const;
    ReportPage::Content nobody() const;
    ReportWording words() const { return {*findings_.game, findings_.report, filter_.isMine}; }
    QString notice() const;
    static Chart::Content chartOf(const ReportWording::Section& section);

    ReportFindings findings_;
    GameFilter filter_;
    std::vector<ReportWording::Section> sections_;
};

} // namespace flipside
