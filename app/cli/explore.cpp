#include "app/cli/game_input.h"
#include "app/cli/library_input.h"
#include "controller/core/library/store/search.h"

#include <QJsonArray>

namespace flipside {
namespace {

struct ExploreCommand {
    Q_DECLARE_TR_FUNCTIONS(ExploreCommand)

public:
    /// With any pass made, since a list of moves leaves passes out.
    static Board boardAfter(const QString& moves) {
        StatePtr state = defaultGame().start();
        const auto take = [&](ReadGame&& game, double /*progress*/) {
            if (game.problem) {
                throw InputError{"--moves: " + GameFiles::describe(*game.problem) + '.'};
            }
            if (game.record.game != &defaultGame()) {
                throw InputError{tr("Only games of 8×8 Reversi can be explored.")};
            }
            state = game.record.end();
            return false;
        };
        if (!moves.trimmed().isEmpty()) {
            GameFiles::readText("--moves", moves.toStdString(), {}, take);
        }
        return (state->mustPass() ? state->after(Move::pass()) : state)->board();
    }

    static void report(const Invocation& call, const Continuation& one) {
        QStringList alike;
        for (const Move move : one.moves) {
            alike << QString::fromStdString(nameOf(move));
        }
        const auto score = one.score();
        call.report({{"move", alike.front()},
                     {"equivalent", QJsonArray::fromStringList(alike)},
                     {"games", one.games},
                     {"score", score ? QJsonValue(*score) : QJsonValue()},
                     {"wins", one.wins},
                     {"draws", one.draws},
                     {"losses", one.losses}},
                    tr("%1: %n games, %2 won, %3 drawn, %4 lost", nullptr, one.games)
                        .arg(alike.join('='))
                        .arg(one.wins)
                        .arg(one.draws)
                        .arg(one.losses));
    }

    static int run(const Invocation& call) {
        if (&call.game() != &defaultGame()) {
            throw UsageError{tr("Only games of 8×8 Reversi can be explored.")};
        }
        const Board board = boardAfter(call.parser().value("moves"));
        useLibrary([&](Library& library) {
            for (const Continuation& one : explore(library, filterOf(call, library), board)) {
                report(call, one);
            }
        });
        return 0;
    }
};

} // namespace

Subcommand exploreCommand() {
    return {
        "explore",
        ExploreCommand::tr("Shows what the games of a collection played next."),
        {},
        {collectionOption(),
         playerOption(),
         {"moves", ExploreCommand::tr("Those that lead to the position, such as f5d6."), "MOVES"}},
        ExploreCommand::run};
}

} // namespace flipside
