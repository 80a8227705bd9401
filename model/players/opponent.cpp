#include "model/players/opponent.h"

#include "model/game/ascii.h"
#include "model/players/level.h"

namespace flipside {

std::vector<Opponent> allOpponents() {
    std::vector<Opponent> all;
    for (int number = 1; number <= levelCount; ++number) {
        all.push_back(static_cast<Opponent>(number));
    }
    return all;
}

int levelNumber(Opponent opponent) {
    return static_cast<int>(opponent);
}

std::string idOf(Opponent opponent) {
    return std::to_string(levelNumber(opponent));
}

std::optional<Opponent> findOpponent(std::string_view id) {
    for (const Opponent opponent : allOpponents()) {
        if (ascii::equalIgnoringCase(idOf(opponent), id)) {
            return opponent;
        }
    }
    return std::nullopt;
}

} // namespace flipside
