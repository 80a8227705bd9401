#include "tests/controller/core/text/glossary/proof.h"

#include "controller/core/text/glossary_wording.h"
#include "model/study/analyst.h"
#include "tests/support/games.h"

#include <QRegularExpression>

namespace flipside::test::glossary {
namespace {

Appraisal appraisalOf(const Game& game, const GameState& state, const QString& move) {
    if (!state.isLegal(moveOf(move))) {
        throw std::runtime_error(move.toStdString() + " is not legal");
    }
    const int depth = std::min(game.facts().study.depth, 12);
    return Analyst(game, {}, depth).appraise(state, moveOf(move));
}

} // namespace

SquareSet at(const QString& names) {
    SquareSet squares;
    for (const Move move : movesOf(names)) {
        squares |= move.square();
    }
    return squares;
}

Position Position::after(const QString& moves) const {
    StatePtr state = state_;
    for (const Move move : movesOf(moves)) {
        if (!state->isLegal(move)) {
            throw std::runtime_error(nameOf(move) + " is not legal in " + moves.toStdString());
        }
        state = state->after(move);
    }
    return {*game_, state};
}

Position Position::passed() const {
    return {*game_, withTurn(*game_, state_, other(state_->sideToMove()))};
}

Position Position::withCentredToken() const {
    Board centred = board();
    centred.token.reset();
    return {*game_, game_->setUp(centred)};
}

bool Position::can(const QString& move) const {
    return state_->isLegal(moveOf(move));
}

SquareSet Position::flips(const QString& move) const {
    SquareSet changed;
    for (const PieceChange& change : differences(board(), after(move).board())) {
        changed |= change.square;
    }
    return changed - at(move);
}

bool Position::afterEveryMove(
    const std::function<bool(const Position&, const QString&)>& holds) const {
    return !state_->isOver() && std::ranges::all_of(state_->legalMoves(), [&](Move move) {
        return holds({*game_, state_->after(move)}, namesOf({move}));
    });
}

bool Position::cannotSave(const QString& square) const {
    return afterEveryMove([&](const Position& next, const QString&) { return next.can(square); });
}

SquareSet Position::corners() const {
    SquareSet squares;
    for (const Square corner : cornersOf(board())) {
        squares |= corner;
    }
    return squares;
}

bool Position::ends(int blackCount, int whiteCount) const {
    return state_->isOver() && black().size() == blackCount && white().size() == whiteCount;
}

double Position::result(const QString& move) const {
    const ScoredLine line = appraisalOf(*game_, *state_, move).played;
    if (!line.exact) {
        throw std::runtime_error(move.toStdString() + " was not solved");
    }
    return static_cast<double>(line.score) / onePiece;
}

double Position::loss(const QString& move) const {
    return static_cast<double>(appraisalOf(*game_, *state_, move).loss()) / onePiece;
}

bool Position::isBestPlay(const QString& moves) const {
    Position now = *this;
    return std::ranges::all_of(moves.split(' '), [&](const QString& move) {
        return std::exchange(now, now.after(move)).loss(move) == 0;
    });
}

Proof::Proof(const Game& game, Idea idea)
    : game_(game), example_(exampleOf(game, idea)), start_(game, example_.start),
      unproven_(GlossaryWording::caption(game, idea, 0) + ' ' +
                GlossaryWording::caption(game, idea, 1)) {}

Position Proof::shown(std::size_t diagram) const {
    return {game_, example_.illustrations.at(diagram).position};
}

bool Proof::shows(std::size_t diagram, Side side, const QString& moves) const {
    const Illustration& illustration = example_.illustrations.at(diagram);
    std::vector<Move> all = illustration.played;
    all.insert(all.end(), illustration.line.begin(), illustration.line.end());
    return start_.board().sideToMove == side && all == movesOf(moves);
}

void Proof::claim(const QString& phrase, bool isTrue) {
    if (!unproven_.startsWith(phrase)) {
        faults_ << "misquoted: " + phrase;
    } else if (!isTrue) {
        faults_ << "false: " + phrase;
    }
    unproven_ = unproven_.mid(phrase.size()).remove(QRegularExpression("^[ ,.:]+"));
}

QStringList Proof::faults() const {
    return unproven_.isEmpty() ? faults_ : faults_ + QStringList{"unproven: " + unproven_};
}

} // namespace flipside::test::glossary
