#pragma once

#include "model/games/game.h"
#include "model/rules/referee.h"
#include "model/search/generic_search.h"
#include "model/strategies/level.h"

namespace flipside {

/// Makes a Game from a position type, its handcrafted evaluation, and the `greed` and `caution` of
/// its characters.
template <GamePosition P, Evaluation<P> Handcrafted, class Instincts>
class GameOf : public Game {
public:
    GameOf(GameFacts facts, const Ladder& levels) : Game(std::move(facts)), levels_(levels) {}

    const Level& level(int number) const override { return levels_[number - 1]; }

    int size() const override { return P::size; }
    std::unique_ptr<Referee> referee(const Board* setUp) const override {
        return std::make_unique<RefereeOf<P>>(setUp ? P::from(*setUp) : P::start());
    }
    StatePtr start() const override { return std::make_shared<PositionState<P>>(P::start()); }
    StatePtr setUp(const Board& board) const override {
        return std::make_shared<PositionState<P>>(P::from(board));
    }

    std::uint64_t perft(const GameState& state, int depth) const override {
        Path path = own(state).path();
        return flipside::perft(own(state).position(), path, depth);
    }

    SearchResult search(const GameState& state, const SearchRequest& request,
                        HashTable& table) const override {
        if (request.evaluator == Evaluator::PieceCount) {
            return genericSearch(own(state), request, PieceCount{}, table);
        }
        if constexpr (requires { typename Instincts::Naive; }) {
            if (request.evaluator == Evaluator::Naive) {
                return genericSearch(own(state), request, typename Instincts::Naive{}, table);
            }
        }
        return genericSearch(own(state), request, Handcrafted{}, table);
    }

    int appeal(const GameState& state, Move move, Instinct instinct) const override {
        const P& position = own(state).position();
        Path path = own(state).path();
        return instinct == Instinct::Greed ? Instincts::greed(position, toCell<P>(move))
                                           : Instincts::caution(position, path, toCell<P>(move));
    }

protected:
    const Ladder& ladder() const { return levels_; }

    static const PositionState<P>& own(const GameState& state) {
        return dynamic_cast<const PositionState<P>&>(state);
    }

private:
    struct PieceCount {
        static Score evaluate(const P& position) { return position.pieceLead() * onePiece; }
    };

    Ladder levels_;
};

} // namespace flipside
