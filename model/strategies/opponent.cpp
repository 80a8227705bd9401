#include "model/strategies/opponent.h"

#include "model/base/ascii.h"
#include "model/strategies/level.h"

namespace flipside {

std::vector<Opponent> allOpponents() {
    std::vector<Opponent> all;
    for (int value = 1; value <= static_cast<int>(Opponent::Surprise); ++value) {
        all.push_back(static_cast<Opponent>(value));
    }
    return all;
}

std::optional<int> levelNumber(Opponent opponent) {
    return opponent <= Opponent::Level10 ? std::optional(static_cast<int>(opponent)) : std::nullopt;
}

std::string idOf(Opponent opponent) {
    constexpr std::array characters{"random", "greedy", "defender", "counter", "surprise"};
    const int value = static_cast<int>(opponent);
    return levelNumber(opponent) ? std::to_string(value)
                                 : characters[value - static_cast<int>(Opponent::Random)];
}

std::optional<Opponent> findOpponent(std::string_view id) {
    for (const Opponent opponent : allOpponents()) {
        if (ascii::equalIgnoringCase(idOf(opponent), id)) {
            return opponent;
        }
    }
    return std::nullopt;
}

Opponent asOffered(Opponent opponent, const GameEngine& game) {
    auto number = levelNumber(opponent);
    if (!number) {
        return opponent;
    }
    while (*number < levelCount && game.level(*number + 1) == game.level(*number)) {
        ++*number;
    }
    return static_cast<Opponent>(*number);
}

Opponent drawOpponent(Opponent opponent, Random& random) {
    if (opponent != Opponent::Surprise) {
        return opponent;
    }
    auto pool = allOpponents();
    std::erase_if(pool,
                  [](Opponent one) { return one == Opponent::Surprise || levelNumber(one) > 6; });
    return random.pick(pool);
}

} // namespace flipside
