#include "app/cli/opening.h"

namespace flipside {
namespace {

struct PerftCommand {
    Q_DECLARE_TR_FUNCTIONS(PerftCommand)

public:
    static int run(const Invocation& call) {
        const int depth =
            SharedOptions::toNumber("DEPTH", call.argument(0), 0, SearchLimits::maxDepth);
        const StatePtr state = positionAfter(call.game(), call.parser().value("moves"), "--moves");
        const auto nodes = static_cast<qint64>(call.game().perft(*state, depth));
        call.report({{"nodes", nodes}}, QString::number(nodes));
        return 0;
    }
};

} // namespace

Subcommand perftCommand() {
    return {
        "perft",
        PerftCommand::tr("Counts the move sequences of a given length."),
        {{"DEPTH", PerftCommand::tr("The length. A pass is one move.")}},
        {{"moves",
          PerftCommand::tr("Start after these moves, such as \"f5 d6\". Passes may be left out."),
          "MOVES"}},
        PerftCommand::run};
}

} // namespace flipside
