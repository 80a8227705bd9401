#include "model/players/strategy.h"

#include <algorithm>

namespace flipside {
namespace {

class LevelStrategy final : public Strategy {
public:
    LevelStrategy(const Game& game, const Level& level)
        : game_(game), level_(level), emptiesAtStart_(game.start()->board().count(Piece::Empty)) {}

    Move chooseMove(const GameState& state, const Thinking& thinking) const override {
        if (state.legalMoves().size() == 1) {
            return state.legalMoves().front();
        }
        SearchRequest request{level_.limits, candidates(state, thinking.random), thinking.stop};
        return level_.generous ? worstMove(state, request, thinking.table)
                               : game_.search(state, request, thinking.table).move;
    }

private:
    std::vector<Candidate> candidates(const GameState& state, Random& random) const {
        const bool inOpening = state.board().count(Piece::Empty) * 6 > emptiesAtStart_ * 5;
        std::vector<Candidate> all;
        for (const Move move : state.legalMoves()) {
            all.push_back({move, random.around(inOpening ? level_.openingWhim : level_.whim)});
        }
        random.shuffle(all);
        return all;
    }

    Move worstMove(const GameState& state, const SearchRequest& request, HashTable& table) const {
        const auto merit = [&](const Candidate& candidate) {
            return game_.search(state, {request.limits, {candidate}, request.stop}, table).score +
                   candidate.bias;
        };
        return std::ranges::min(request.candidates, {}, merit).move;
    }

    const Game& game_;
    Level level_;
    int emptiesAtStart_;
};

Level limited(Level level, const ThinkingLimits& limits) {
    if (limits.depth) {
        level.limits.depth = std::min(level.limits.depth, *limits.depth);
        level.limits.solveFrom = std::min(level.limits.solveFrom, *limits.depth);
    }
    // A depth that is asked for is reached, however long that takes.
    if (limits.time || !limits.depth) {
        level.limits.time = limits.time.value_or(ThinkingLimits::usualTime);
    }
    return level;
}

} // namespace

std::unique_ptr<Strategy> makeStrategy(const Game& game, Opponent opponent,
                                       const ThinkingLimits& limits) {
    return std::make_unique<LevelStrategy>(
        game, limited(game.facts().levels[levelNumber(opponent) - 1], limits));
}

} // namespace flipside
