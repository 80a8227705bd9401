#include "app/cli/game_input.h"

namespace flipside {
namespace {

int forGames(const Invocation& call, const QString& path, const UseGame& use, bool wantsAll) {
    int status = 0;
    const auto complain = [&](const QString& message) {
        Invocation::complain(message);
        status = InputError::exitStatus;
    };
    int number = 0;
    try {
        GameFiles::read(path, call.game(), [&](ReadGame&& game, double /*progress*/) {
            ++number;
            if (game.problem) {
                complain(GameFiles::describe(Files::nameOf(path), number, *game.problem));
            }
            if (game.record.game) {
                use(game);
            }
            return wantsAll;
        });
    } catch (const FileError& error) {
        complain(error.message);
    }
    return status;
}

} // namespace

int forEachGame(const Invocation& call, const QString& path, const UseGame& use) {
    return forGames(call, path, use, true);
}

int forFirstGame(const Invocation& call, const QString& path, const UseGame& use) {
    return forGames(call, path, use, false);
}

} // namespace flipside
