#pragma once

#include "model/nonogram/marks.h"
#include "view/common/tool_page.h"

#include <QListWidget>
#include <QSpinBox>

namespace flipside {

struct PuzzleTile {
    enum class State : std::uint8_t { New, Begun, Solved, Drawing };

    State state = State::New;
    QString title;
    /// As far as it has been done.
    Marks marks;
};

/// The puzzles to choose from, and the ways to make a new one.
class PickerPage : public ToolPage {
    Q_OBJECT

public:
    PickerPage(Commands& commands, QWidget* parent);

    void showTiles(const std::vector<PuzzleTile>& tiles, int current);
    QListWidget& tiles() { return *list_; }
    /// Columns and rows, for a random puzzle or a drawing.
    QSize chosenSize() const { return {columns_->value(), rows_->value()}; }

signals:
    void tileChosen(int index);

private:
    PickerPage(QListWidget* list, Commands& commands, QWidget* parent);

    static QString textOf(const PuzzleTile& tile);

    QListWidget* list_;
    QSpinBox* columns_ = new QSpinBox;
    QSpinBox* rows_ = new QSpinBox;
};

} // namespace flipside
