#include "controller/desktop/board/game_part.h"

#include "controller/desktop/board/commentary.h"

namespace flipside {

void GamePart::play(Move move, bool isRepeat) {
    const auto refusal = game_.play(move);
    // The coach's reason must not give way to a complaint.
    if (refusal && session().isObjected()) {
        board_.show(session());
        board_.scene().markRefused(move.square());
        return;
    }
    // The second half of a double-click is no mistake, and nothing may hide the result.
    if (refusal && !isRepeat && *refusal != Refusal::GameOver) {
        board_.refuse(move, *refusal, Commentary::announcement(session()).offers);
    }
}

} // namespace flipside
