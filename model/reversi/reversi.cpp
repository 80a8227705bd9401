#include "model/reversi/reversi.h"

#include "model/game/game_of.h"
#include "model/players/flanking_instincts.h"
#include "model/reversi/evaluation.h"

namespace flipside {
namespace {

template <int Size>
using Reversi = GameOf<ReversiPosition<Size>, ReversiEvaluation<Size>, FlankingInstincts>;

/// The upper levels would all solve so small a board from the start, so they are one level.
Ladder ladderFor4x4() {
    constexpr int emptiesAtStart = 12;
    Ladder levels = standardLadder();
    const Level perfect = levels.back();
    std::ranges::replace_if(
        levels, [](const Level& level) { return level.limits.solveFrom >= emptiesAtStart; },
        perfect);
    return levels;
}

} // namespace

const Game& reversi4() {
    static const Reversi<4> game({.id = "reversi4", .family = "Othello", .levels = ladderFor4x4()});
    return game;
}

const Game& reversi6() {
    static const Reversi<6> game(
        {.id = "reversi6", .family = "Othello", .levels = standardLadder()});
    return game;
}

const Game& reversi8() {
    static const Reversi<8> game(
        {.id = "reversi", .family = "Othello", .levels = standardLadder()});
    return game;
}

const Game& reversi10() {
    static const Reversi<10> game(
        {.id = "reversi10", .family = "Othello", .levels = standardLadder()});
    return game;
}

} // namespace flipside
