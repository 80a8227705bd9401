#include "app/cli/game_input.h"

namespace flipside {

int forEachGame(const Invocation& call, const QString& path,
                const std::function<void(const ReadGame&)>& use) {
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
            return true;
        });
    } catch (const FileError& error) {
        complain(error.message);
    }
    return status;
}

} // namespace flipside
