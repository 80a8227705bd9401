#pragma once

#include "view/library/preparation/line_list.h"

#include <deque>

namespace flipside {

/// A player's openings, a move to a row, with their own moves in bold. A branch is read when it is
/// opened.
class OpeningTree : public LineList {
    Q_OBJECT

public:
    explicit OpeningTree(QWidget* parent);

    /// With the most played line open, and the start chosen.
    void showRepertoire(std::shared_ptr<const Repertoire> repertoire, const QString& player);
    /// Null if no row is selected.
    const OpeningLine* chosen() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Column : std::uint8_t { Moves, Games, TheirScore, Results };

    const OpeningLine& lineOf(const QTreeWidgetItem& row) const;
    void addRow(QTreeWidgetItem& parent, OpeningLine line, std::string_view nameBefore);
    void readBranch(QTreeWidgetItem* row);
    void closeUp();

    std::shared_ptr<const Repertoire> repertoire_;
    QString player_;
    std::deque<OpeningLine> lines_;
};

} // namespace flipside
