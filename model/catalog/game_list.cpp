#include "model/catalog/game_list.h"

#include "model/base/ascii.h"
#include "model/games/reversi/reversi.h"
#include "model/games/tictactoe/tictactoe.h"
#include "model/games/ywf/ywf.h"

namespace flipside {

std::span<const Game* const> allGames() {
    static const std::array games{
        &reversi8(), &reversi4(), &reversi6(), &reversi10(), &ywf(), &ticTacToe(),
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

const Game* findGame(std::string_view family, std::optional<int> size) {
    for (const Game* game : allGames()) {
        if (ascii::equalIgnoringCase(game->facts().family, family) &&
            (!size || game->size() == size)) {
            return game;
        }
    }
    return nullptr;
}

} // namespace flipside
