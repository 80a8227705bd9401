#include "model/game/game_options.h"

namespace flipside {

Seats drawSeats(const GameOptions& options, Random& random) {
    Seats seats;
    if (options.mode == PlayMode::Watch) {
        seats = {options.opponent, options.secondOpponent};
    } else if (options.mode == PlayMode::AgainstComputer) {
        const Side person = options.side ? *options.side : random.pick(bothSides);
        seats[other(person)] = options.opponent;
    }
    return seats;
}

} // namespace flipside
