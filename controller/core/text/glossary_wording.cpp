#include "controller/core/text/glossary_wording.h"

#include "controller/core/text/glossary_texts.h"
#include "controller/core/text/wording.h"
#include "model/coach/board_facts.h"
#include "model/study/glossary/example.h"

#include <stdexcept>

namespace flipside {
namespace {

const GlossaryText& glossaryTextOf(const Game& game, Idea idea) {
    for (const GlossaryText& text : glossaryTexts()) {
        if (text.game == gameOfExamples(game).id() && text.idea == idea) {
            return text;
        }
    }
    throw std::out_of_range("no entry for " + std::string(idOf(idea)));
}

} // namespace

QString GlossaryWording::definition(const Game& game, Idea idea) {
    return tr(glossaryTextOf(game, idea).definition);
}

QString GlossaryWording::caption(const Game& game, Idea idea, std::size_t illustration) {
    return tr(glossaryTextOf(game, idea).captions.at(illustration));
}

QString GlossaryWording::legend(const Game& game, const Example& example) {
    QStringList sentences;
    if (std::ranges::any_of(example.illustrations,
                            [](const Illustration& one) { return !one.line.empty(); })) {
        sentences << tr("Numbers show the moves to come.");
    }
    if (std::ranges::any_of(example.illustrations, &Illustration::showsLegalMoves)) {
        sentences << tr("Rings show the legal moves.");
    }
    if (const int size = example.start->board().size; size != game.size()) {
        sentences << tr("The diagrams show the %1×%1 board.").arg(size);
    }
    return sentences.join(' ');
}

QString GlossaryWording::heading(const Game& game, const Illustration& illustration) {
    if (illustration.position->isOver()) {
        return tr("The end of the game");
    }
    const QString mover = Wording::side(game, illustration.position->sideToMove());
    return illustration.played.empty()
               ? tr("%1 to move").arg(mover)
               : tr("After %1, %2 to move").arg(Wording::move(illustration.played.back()), mover);
}

QString GlossaryWording::description(const Game& game, const Illustration& illustration) {
    const GameState& state = *illustration.position;
    const Board& board = state.board();
    QStringList sentences{heading(game, illustration) + '.'};
    for (const Side side : bothSides) {
        sentences << tr("%1 is on %2.")
                         .arg(Wording::side(game, side), Wording::squares(discsOf(board, side)));
    }
    const auto list = [&](const QString& sentence, SquareSet squares) {
        if (!squares.empty()) {
            sentences << sentence.arg(Wording::squares(squares));
        }
    };
    list(tr("Grey pieces are on %1."), SquareSet::with(board, Piece::Grey));
    if (game.facts().hasToken) {
        sentences << (board.token ? tr("%1 has the token.").arg(Wording::side(game, *board.token))
                                  : tr("The token is in the centre."));
    }
    QStringList line;
    for (const Move move : illustration.line) {
        line << Wording::move(move);
    }
    if (!line.isEmpty()) {
        sentences << tr("Numbered moves: %1.").arg(line.join(", "));
    }
    list(tr("Marked squares: %1."), illustration.area | illustration.keys);
    if (illustration.showsLegalMoves) {
        list(tr("Legal moves: %1."), playableSquares(state));
    }
    return sentences.join(' ');
}

} // namespace flipside
