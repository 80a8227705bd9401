#include "model/game/game_list.h"

#include "model/reversi/reversi.h"

namespace flipside {

std::span<const Game* const> allGames() {
    static const std::array games{
        &reversi8(),
    };
    return games;
}

const Game& defaultGame() {
    return *allGames().front();
}

const Game* findGame(std::string_view id) {
    const auto games = allGames();
    const auto found = std::ranges::find(games, id, &Game::id);
    return found == games.end() ? nullptr : *found;
}

} // namespace flipside
