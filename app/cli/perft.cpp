#include "app/cli/command.h"
#include "controller/core/library/game_files.h"
#include "model/records/transcript/move_words.h"
#include "model/search/search_request.h"

namespace flipside {
namespace {

struct PerftCommand {
    Q_DECLARE_TR_FUNCTIONS(PerftCommand)

public:
    static StatePtr positionAfter(const Game& game, const std::string& moves) {
        RecordBuilder builder(game);
        for (const MoveWord& word : splitMoveWords(moves)) {
            builder.play(word.move, word.text, 0);
        }
        const ReadGame read = std::move(builder).finish();
        if (read.problem) {
            throw InputError{tr("--moves: %1.").arg(GameFiles::describe(*read.problem))};
        }
        return read.record.end();
    }

    static int run(const Invocation& call) {
        const int depth =
            SharedOptions::toNumber("DEPTH", call.argument(0), 0, SearchLimits::maxDepth);
        const StatePtr state =
            positionAfter(call.game(), call.parser().value("moves").toStdString());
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
