#include "app/cli/command.h"
#include "model/base/random.h"
#include "model/search/hash_table.h"

#include <QElapsedTimer>

namespace flipside {
namespace {

struct BenchCommand {
    Q_DECLARE_TR_FUNCTIONS(BenchCommand)

public:
    /// Plays a few games from seeded openings, so that every part of the search has its turn.
    static std::uint64_t playGames(const Game& game) {
        constexpr int games = 4;
        constexpr int mostMoves = 150;
        const SearchLimits limits = game.size() > 8 ? SearchLimits{.depth = 4, .solveFrom = 12}
                                                    : SearchLimits{.depth = 10, .solveFrom = 20};
        Random random(1);
        HashTable table;
        std::uint64_t nodes = 0;
        for (int round = 0; round < games; ++round) {
            StatePtr state = game.start();
            for (int count = 0; count < mostMoves && !state->isOver(); ++count) {
                const SearchResult result = game.search(*state, {limits}, table);
                nodes += result.nodes;
                state = state->after(count < game.size() ? random.pick(state->legalMoves())
                                                         : result.move);
            }
        }
        return nodes;
    }

    static int run(const Invocation& call) {
        QElapsedTimer clock;
        clock.start();
        const auto nodes = static_cast<qint64>(playGames(call.game()));
        const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
        call.report({{"nodes", nodes}, {"seconds", seconds}},
                    tr("%1 nodes in %2 s").arg(nodes).arg(seconds, 0, 'f', 3));
        return 0;
    }
};

} // namespace

Subcommand benchCommand() {
    return {"bench",
            BenchCommand::tr("Times a fixed search on one thread."),
            {},
            {},
            BenchCommand::run};
}

} // namespace flipside
