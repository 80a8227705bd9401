#include "model/session/game_options.h"

namespace flipside {

Seats drawSeats(const GameOptions& options, Random& random) {
    const auto seat = [&](const PlayerSpec& chosen) {
        return asOffered(drawPlayer(chosen, random), *options.game);
    };
    Seats seats;
    if (options.mode == PlayMode::Watch) {
        seats = {seat(options.opponent), seat(options.secondOpponent)};
    } else if (options.mode == PlayMode::AgainstComputer) {
        const Side person = options.side ? *options.side : random.pick(bothSides);
        seats[other(person)] = seat(options.opponent);
    }
    return seats;
}

} // namespace flipside
