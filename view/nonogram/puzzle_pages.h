#pragma once

#include "view/common/tool_page.h"
#include "view/nonogram/puzzle_view.h"

#include <QLineEdit>

namespace flipside {

/// What solving and drawing share: the puzzle, a small picture of it, and the zoom.
class PuzzlePage : public ToolPage {
    Q_OBJECT

public:
    PuzzleView& puzzleView() { return *view_; }
    PuzzleScene& puzzleScene() { return view_->puzzleScene(); }
    void showPuzzle(PuzzlePicture picture);

protected:
    PuzzlePage(PuzzleView* view, Commands& commands, QWidget* parent);

private:
    PuzzleView* view_;
    QWidget* miniature_;
};

class SolvingPage : public PuzzlePage {
    Q_OBJECT

public:
    SolvingPage(Commands& commands, QWidget* parent);

    void showCaption(const QString& caption);
    void showTime(const QString& time) { time_->setText(time); }
    QString caption() const { return caption_->text(); }

private:
    /// The clues of a very large puzzle are small at any zoom, as they must leave room for the
    /// grid.
    void showCluesAt(Square square);

    /// The puzzle that `clues_` speaks of.
    Clues cluesShown_;
    QLabel* clues_ = new QLabel;
    QLabel* caption_ = new QLabel;
    QLabel* time_ = new QLabel;
};

class DrawingPage : public PuzzlePage {
    Q_OBJECT

public:
    DrawingPage(Commands& commands, QWidget* parent);

    QLineEdit& titleField() { return *title_; }

private:
    QLineEdit* title_ = new QLineEdit;
};

} // namespace flipside
