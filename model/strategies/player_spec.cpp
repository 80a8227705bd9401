#include "model/strategies/player_spec.h"

#include "model/base/ascii.h"
#include "model/strategies/level.h"

namespace flipside {

std::optional<int> PlayerSpec::levelNumber() const {
    const auto number = ascii::toNumber<int>(id);
    return number >= 1 && number <= levelCount ? number : std::nullopt;
}

PlayerSpec asOffered(const PlayerSpec& player, const GameEngine& game) {
    auto number = player.levelNumber();
    if (!number) {
        return player;
    }
    while (*number < levelCount && game.level(*number + 1) == game.level(*number)) {
        ++*number;
    }
    return PlayerSpec::level(*number);
}

PlayerSpec drawPlayer(const PlayerSpec& player, Random& random) {
    return player.isSurprise() ? random.pick(player.pool) : player;
}

} // namespace flipside
