#pragma once

#include "model/session/game_options.h"
#include "model/study/verdict.h"

namespace flipside {

/// Whether a coach of that strictness stops the game and offers the move back.
constexpr bool objectsTo(Verdict verdict, Coaching coaching) {
    switch (coaching) {
    case Coaching::Off:
        return false;
    case Coaching::Blunders:
        return verdict >= Verdict::Blunder;
    case Coaching::Mistakes:
        return verdict >= Verdict::Mistake;
    case Coaching::Inaccuracies:
        return verdict >= Verdict::Inaccuracy;
    }
    return false;
}

} // namespace flipside
