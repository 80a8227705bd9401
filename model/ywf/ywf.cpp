#include "model/ywf/ywf.h"

#include "model/game/game_of.h"
#include "model/players/flanking_instincts.h"
#include "model/ywf/evaluation.h"

namespace flipside {

const Game& ywf() {
    static const GameOf<YwfPosition, YwfEvaluation, FlankingInstincts> game(
        {.id = "ywf",
         .family = "YWF",
         .sideNames = SideNames::BadAndGood,
         .hasToken = true,
         .levels = standardLadder()});
    return game;
}

} // namespace flipside
