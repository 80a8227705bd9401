#pragma once

#include "model/coach/board_facts.h"
#include "model/study/glossary/example.h"

#include <QStringList>

#include <functional>
#include <map>

namespace flipside::test::glossary {

SquareSet at(const QString& names);

/// Puts questions about a position to the rules and the engine. An illegal move throws.
class Position {
public:
    Position(const Game& game, StatePtr state) : game_(&game), state_(std::move(state)) {}

    Position after(const QString& moves) const;
    /// As if it were the other side's turn.
    Position passed() const;
    Position withCentredToken() const;

    const Board& board() const { return state_->board(); }
    SquareSet moves() const { return playableSquares(*state_); }
    bool can(const QString& move) const;
    SquareSet flips(const QString& move) const;
    /// Whether something holds after each legal move, of which there must be one.
    bool afterEveryMove(const std::function<bool(const Position&, const QString&)>& holds) const;
    /// Whether the opponent can play there next, whatever the side to move does.
    bool cannotSave(const QString& square) const;

    SquareSet black() const { return discsOf(board(), Side::Black); }
    SquareSet white() const { return discsOf(board(), Side::White); }
    SquareSet grey() const { return SquareSet::with(board(), Piece::Grey); }
    SquareSet empty() const { return emptySquares(board()); }
    SquareSet stable(Side side) const { return stableDiscs(*game_, board(), side); }
    SquareSet corners() const;
    /// The squares that touch an empty one.
    SquareSet outside() const { return empty().neighbours(); }
    SquareSet besideEmptyCorners() const { return (corners() & empty()).neighbours(); }

    std::optional<Side> winner() const { return state_->outcome().value().winner; }
    /// Whether the game is over, with these counts.
    bool ends(int blackCount, int whiteCount) const;
    /// For the side to move, in pieces, with best play. Throws unless the engine has solved it.
    double result(const QString& move) const;
    /// How much worse than the best move the engine finds it, in pieces.
    double loss(const QString& move) const;
    /// Whether each move of a line is as good as any.
    bool isBestPlay(const QString& moves) const;

private:
    const Game* game_;
    StatePtr state_;
};

/// Holds the captions of one entry against its diagrams, a phrase at a time.
class Proof {
public:
    Proof(const Game& game, Idea idea);

    /// Where the example starts, and what its two diagrams show.
    const Position& start() const { return start_; }
    Position shown(std::size_t diagram) const;
    /// Whether a side begins these moves, which are all that the diagram has played and numbers.
    bool shows(std::size_t diagram, Side side, const QString& moves) const;
    SquareSet area(std::size_t diagram) const { return example_.illustrations.at(diagram).area; }
    SquareSet keys(std::size_t diagram) const { return example_.illustrations.at(diagram).keys; }

    /// The phrase must be the next of the captions, and true.
    void claim(const QString& phrase, bool isTrue);
    /// What is false, misquoted or left unproven.
    QStringList faults() const;

private:
    const Game& game_;
    Example example_;
    Position start_;
    QString unproven_;
    QStringList faults_;
};

using Proofs = std::map<Idea, void (*)(Proof&, const Position& start)>;

namespace reversi {
const Proofs& proofs();
}
namespace ywf {
const Proofs& proofs();
}
namespace tictactoe {
const Proofs& proofs();
}

} // namespace flipside::test::glossary
