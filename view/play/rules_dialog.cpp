#include "view/play/rules_dialog.h"

#include "view/board/board_view.h"
#include "view/common/reading_page.h"

namespace flipside {
namespace {

QWidget* boardDiagram(const Game& game, const Diagram& diagram, int width) {
    StatePtr before;
    StatePtr state = game.start();
    Move last;
    for (const QString& word : diagram.moves.split(' ', Qt::SkipEmptyParts)) {
        last = parseMove(word.toStdString()).value();
        before = std::exchange(state, state->after(last));
    }

    auto* view = new BoardView;
    if (diagram.marks == Diagram::Marks::LastMove) {
        view->boardScene().show(lookOf(game), before ? BoardPicture::after(*before, last)
                                                     : BoardPicture::of(*state));
    } else {
        const bool previews = diagram.marks == Diagram::Marks::PreviewOfLastMove;
        const StatePtr shown = previews ? before : state;
        view->boardScene().show(lookOf(game), {.board = shown->board(), .playable = shown});
        view->boardScene().setPointedAt(previews ? std::optional(last.square()) : std::nullopt);
    }
    view->setFixedSize(view->sizeWithin({width, width}));
    return view;
}

} // namespace

RulesDialog::RulesDialog(const Game& game, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Rules of %1").arg(lookOf(game).title()));
    // Larger boards stand two to a row, so that their pieces can still be made out.
    const int perRow = game.size() > 8 ? 2 : 3;
    ReadingPage page(*this);
    for (const RulesSection& section : lookOf(game).rules()) {
        std::vector<ReadingPage::Figure> figures;
        figures.reserve(section.diagrams.size());
        for (const Diagram& diagram : section.diagrams) {
            figures.push_back(
                {boardDiagram(game, diagram, page.figureWidth(perRow)), diagram.caption});
        }
        page.addSection(section.heading, section.text);
        page.addFigures(figures);
    }
    page.addSection(tr("With the keyboard"),
                    tr("Move over the board with the arrow keys and press Enter, or type the name "
                       "of a square, such as c3."));
}

} // namespace flipside
