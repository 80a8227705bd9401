#include "model/ywf/ywf.h"

#include "model/game/game_of.h"
#include "model/learning/network.h"
#include "model/players/flanking_instincts.h"
#include "model/ywf/evaluation.h"
#include "model/ywf/sight.h"

namespace flipside {
namespace {

class Ywf final : public GameOf<YwfPosition, YwfEvaluation, FlankingInstincts> {
public:
    using GameOf::GameOf;

    SearchResult search(const GameState& state, const SearchRequest& request,
                        HashTable& table) const override {
        if (request.judgement != Judgement::Best) {
            return GameOf::search(state, request, table);
        }
        return Deepening(networkFor<YwfSight>(request), own(state), request, table).run();
    }
};

/// Calibrated by `./run bench levels`, which also gives the ratings. Games are long, so a small
/// difference in skill nearly always tells, and the steps must be short.
Ladder ladderForYwf() {
    using enum Judgement;
    return {{
        {{.depth = 1}, RulesOfThumb, 12'000, 12'000, -140, Manner::Generous},
        {{.depth = 1}, PieceCount, 2000, 2000, 220},
        {{.depth = 1}, Hunch, 1000, 1000, 560},
        {{.depth = 2}, Hunch, 700, 700, 960},
        {{.depth = 2}, RulesOfThumb, 1300, 1300, 1260},
        {{.depth = 2}, RulesOfThumb, 560, 560, 1600},
        {{.depth = 2}, RulesOfThumb, 100, 100, 1940},
        {{.depth = 2}, Best, 600, 600, 2260},
        {{.depth = 3}, Best, 400, 400, 2600},
        topLevel(3000),
    }};
}

} // namespace

const Game& ywf() {
    static const Ywf game({.id = "ywf",
                           .family = "YWF",
                           .sideNames = SideNames::BadAndGood,
                           .hasToken = true,
                           .levels = ladderForYwf(),
                           .study = {5, 0, 2, 47}});
    return game;
}

} // namespace flipside
