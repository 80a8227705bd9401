#pragma once

#include "model/base/board.h"
#include "model/rules/refusal.h"

#include <memory>
#include <optional>
#include <vector>

namespace flipside {

struct PieceChange {
    Square square;
    Piece from = Piece::Empty;
    Piece to = Piece::Empty;

    bool operator==(const PieceChange&) const = default;
};

struct Outcome {
    /// Empty in a draw.
    std::optional<Side> winner;
    /// In pieces, as a tournament counts it.
    int margin = 0;
    bool byTieBreak = false;
    /// The squares that won, in games that are won by a line.
    std::vector<Square> line;

    int marginFor(Side side) const { return winner == side ? margin : -margin; }
};

class GameState;
using StatePtr = std::shared_ptr<const GameState>;

struct Transition {
    StatePtr next;
    /// Every square that differs, the one played included.
    std::vector<PieceChange> changes;
};

/// One moment of any game. Immutable, so threads and histories share it freely.
class GameState {
public:
    virtual ~GameState() = default;

    virtual const Board& board() const = 0;
    /// A forced pass alone if there is nothing else; nothing once the game is over.
    virtual const std::vector<Move>& legalMoves() const = 0;
    virtual std::optional<Outcome> outcome() const = 0;
    /// How long the game has gone on without a new piece, where the rules let it do so at length.
    virtual int movesSincePlacing() const = 0;
    /// The move must be legal.
    virtual StatePtr after(Move move) const = 0;

    Side sideToMove() const { return board().sideToMove; }
    bool isOver() const { return legalMoves().empty(); }
    bool mustPass() const { return !isOver() && legalMoves().front().isPass(); }
    bool isLegal(Move move) const;
    /// Empty if the move is legal.
    std::optional<Refusal> refusal(Move move) const;
    /// The move must be legal.
    Transition play(Move move) const;

protected:
    /// The game's own reason for refusing a square that is on the board.
    virtual Refusal whyNot(Square square) const = 0;
};

std::vector<PieceChange> differences(const Board& before, const Board& after);

} // namespace flipside
