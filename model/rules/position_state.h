#pragma once

#include "model/rules/position.h"

#include <memory>
#include <utility>

namespace flipside {

/// The one GameState: an adapter over any position. A position that knows more about how its game
/// ended than who won says so in `explain(Outcome&)`.
template <GamePosition P>
class PositionState final : public GameState {
public:
    explicit PositionState(const P& position, Path path = {})
        : position_(position), path_(std::move(path)), board_(position.board()) {
        const auto cells = position_.moves(path_);
        moves_.reserve(cells.size());
        for (const Cell cell : cells) {
            moves_.push_back(toMove<P>(cell));
        }
    }

    const P& position() const { return position_; }
    const Path& path() const { return path_; }

    const Board& board() const override { return board_; }
    const std::vector<Move>& legalMoves() const override { return moves_; }

    int movesSincePlacing() const override { return path_.size(); }

    std::optional<Outcome> outcome() const override {
        if (!isOver()) {
            return std::nullopt;
        }
        Outcome result;
        if (const Score margin = position_.finalMargin(); margin != 0) {
            result.winner = margin > 0 ? sideToMove() : other(sideToMove());
            result.margin = std::abs(margin) / onePiece;
        }
        if constexpr (requires { position_.explain(result); }) {
            position_.explain(result);
        }
        return result;
    }

    StatePtr after(Move move) const override {
        const Cell cell = toCell<P>(move);
        Path path = path_;
        path.advance(position_, cell);
        return std::make_shared<PositionState>(position_.play(cell), std::move(path));
    }

protected:
    Refusal whyNot(Square square) const override {
        return position_.whyNot(toCell<P>(square), path_);
    }

private:
    P position_;
    Path path_;
    Board board_;
    std::vector<Move> moves_;
};

} // namespace flipside
