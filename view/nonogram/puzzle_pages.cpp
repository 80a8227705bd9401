#include "view/nonogram/puzzle_pages.h"

#include "view/common/painting_commands.h"
#include "view/nonogram/puzzle_commands.h"

namespace flipside {
namespace {

class Miniature final : public QWidget {
public:
    explicit Miniature(const PuzzlePicture& picture) : picture_(picture) {
        setFixedHeight(7 * fontMetrics().height());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = Theme::of(palette());
        QPainter painter(this);
        if (!picture_.marks.cells().empty()) {
            paintMiniature(painter, rect(), picture_.marks,
                           picture_.isSolved ? theme.accent : theme.text,
                           blend(theme.panel, theme.text, 0.07));
        }
    }

private:
    const PuzzlePicture& picture_;
};

QLayout* columnOf(const QList<QWidget*>& widgets) {
    auto* column = new QVBoxLayout;
    for (QWidget* widget : widgets) {
        column->addWidget(widget);
    }
    return column;
}

} // namespace

PuzzlePage::PuzzlePage(PuzzleView* view, Commands& commands, QWidget* parent)
    : ToolPage(view, parent), view_(view), miniature_(new Miniature(puzzleScene().picture())) {
    addSection(tr("Picture"), columnOf({miniature_}));
    addSection(tr("Zoom"),
               iconButtons(commands, {PuzzleCommands::zoomOut, PuzzleCommands::zoomToFit,
                                      PuzzleCommands::zoomIn}));
}

void PuzzlePage::showPuzzle(PuzzlePicture picture) {
    puzzleScene().show(std::move(picture));
    miniature_->update();
}

SolvingPage::SolvingPage(Commands& commands, QWidget* parent)
    : PuzzlePage(new PuzzleView, commands, parent) {
    caption_->setTextFormat(Qt::PlainText);
    caption_->setWordWrap(true);
    time_->setFont(scaledFont(font(), 1.8));
    addSection(tr("Time"), columnOf({time_}));
    addSection(tr("Puzzle"), columnOf({caption_, clues_}));
    clues_->setWordWrap(true);
    clues_->setFont(scaledFont(font(), 1.08));
    connect(&puzzleScene(), &PuzzleScene::pointedAt, this, &SolvingPage::showCluesAt);
}

void SolvingPage::showCaption(const QString& caption) {
    caption_->setText(caption);
    if (puzzleScene().picture().isSolved || puzzleScene().picture().clues != cluesShown_) {
        clues_->clear();
    }
}

void SolvingPage::showCluesAt(Square square) {
    cluesShown_ = puzzleScene().picture().clues;
    if (!puzzleScene().picture().isSolved) {
        clues_->setText(tr("Row %1: %2\nColumn %3: %4")
                            .arg(square.row + 1)
                            .arg(clueText(cluesShown_.rows[square.row]))
                            .arg(square.column + 1)
                            .arg(clueText(cluesShown_.columns[square.column])));
    }
}

DrawingPage::DrawingPage(Commands& commands, QWidget* parent)
    : PuzzlePage(new PuzzleView, commands, parent) {
    title_->setAccessibleName(tr("Title"));
    title_->setPlaceholderText(tr("Shown once it is solved"));
    title_->setMaxLength(200);
    connect(title_, &QLineEdit::returnPressed, this, [this] { puzzleView().setFocus(); });
    addSection(tr("Shift"),
               iconButtons(commands, {PaintingCommands::shiftLeft, PaintingCommands::shiftUp,
                                      PaintingCommands::shiftDown, PaintingCommands::shiftRight}));
    addSection(tr("Title"), columnOf({title_}));
}

} // namespace flipside
