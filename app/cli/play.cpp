#include "app/cli/command.h"
#include "controller/core/terminal/terminal_game.h"

namespace flipside {
namespace {

struct PlayCommand {
    Q_DECLARE_TR_FUNCTIONS(PlayCommand)

public:
    static int run(const Invocation& call) {
        QTextStream in(stdin);
        // The game has no JSON form, and --json keeps all else off standard output.
        QTextStream out(call.wantsJson() ? stderr : stdout);
        TerminalGame(call.options(), in, out, call.wantsJson() ? Console() : Console::ofProcess())
            .run();
        return 0;
    }
};

} // namespace

Subcommand playCommand() {
    return {"play",
            PlayCommand::tr("Plays a game in the terminal."),
            {},
            bookOptions(),
            PlayCommand::run};
}

} // namespace flipside
