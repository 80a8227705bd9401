#include "model/games/idea.h"

#include <array>

namespace flipside {

std::string_view idOf(Idea idea) {
    constexpr std::array ids{
        "greed",        "gives-corner", "takes-corner", "x-square",        "c-square",
        "stable-discs", "mobility",     "frontier",     "quiet-move",      "access",
        "poison",       "tempo",        "free-move",    "unbalanced-edge", "wedge",
        "diagonal",     "stoner-trap",  "sacrifice",    "parity",          "swindle",
        "feeding",      "token",        "grey-shield",  "change-timing",   "threat",
        "fork"};
    static_assert(ids.size() == static_cast<std::size_t>(Idea::Fork) + 1);
    return ids[static_cast<std::size_t>(idea)];
}

std::optional<Idea> findIdea(std::string_view id) {
    for (int idea = 0; idea <= static_cast<int>(Idea::Fork); ++idea) {
        if (idOf(static_cast<Idea>(idea)) == id) {
            return static_cast<Idea>(idea);
        }
    }
    return std::nullopt;
}

} // namespace flipside
