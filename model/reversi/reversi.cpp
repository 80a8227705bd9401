#include "model/reversi/reversi.h"

#include "model/game/game_of.h"
#include "model/reversi/evaluation.h"

namespace flipside {
namespace {

template <int Size>
using Reversi = GameOf<ReversiPosition<Size>, ReversiEvaluation<Size>>;

}

const Game& reversi8() {
    static const Reversi<8> game({.id = "reversi", .levels = standardLadder()});
    return game;
}

} // namespace flipside
