#include "model/study/phase.h"

namespace flipside {

std::string_view idOf(Phase phase) {
    constexpr PerPhase<const char*> ids{{"opening", "midgame", "endgame"}};
    return ids[phase];
}

Phase phaseOf(const Game& game, const Board& before) {
    const int atStart = game.start()->board().count(Piece::Empty);
    const int empties = before.count(Piece::Empty);
    if (3 * empties > 2 * atStart) {
        return Phase::Opening;
    }
    return 3 * empties > atStart ? Phase::Midgame : Phase::Endgame;
}

} // namespace flipside
