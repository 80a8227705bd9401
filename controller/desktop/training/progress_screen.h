#pragma once

#include "controller/desktop/shell/file_saver.h"
#include "controller/desktop/shell/screen.h"
#include "view/training/progress_page.h"

namespace flipside {

/// The player's rating and mastery, which can be exported and reset.
class ProgressScreen : public Screen {
    Q_OBJECT

public:
    explicit ProgressScreen(Shell& shell);

    ProgressPage* page() override { return page_; }
    Banner& banner() override { return page_->banner(); }
    QString title() const override { return tr("Your Progress"); }
    QList<Command> toolbar() const override;
    void enter() override;
    void leave() override { isShown_ = false; }
    Handover handOver() const override;

private:
    void showProgress();
    Chart::Content ratingChart() const;
    Chart::Mark masteryOf(Idea idea) const;
    void askWhereToExport();

    Shell& shell_;
    ProgressPage* page_;
    FileSaver saver_;
    bool isShown_ = false;
};

} // namespace flipside
