#include "app/cli/command.h"
#include "controller/core/wording.h"

#include <QRegularExpression>

namespace flipside {
namespace {

struct PerftCommand {
    Q_DECLARE_TR_FUNCTIONS(PerftCommand)

public:
    static StatePtr positionAfter(const Game& game, const QString& moves) {
        static const QRegularExpression word(R"(pass|[a-z]\d+|[^\s,]+)",
                                             QRegularExpression::CaseInsensitiveOption);
        StatePtr state = game.start();
        int number = 0;
        for (const QRegularExpressionMatch& match : word.globalMatch(moves)) {
            const auto move = parseMove(match.captured().toStdString());
            const auto fail = [&](const QString& cause) {
                return InputError{tr("--moves: move %1, %2: %3")
                                      .arg(QString::number(number + 1), match.captured(), cause)};
            };
            if (!move) {
                throw fail(tr("that is not a square"));
            }
            if (state->mustPass() && !move->isPass()) {
                state = state->after(Move::pass());
            }
            if (const auto refusal = state->refusal(*move)) {
                throw fail(Wording::cause(*refusal));
            }
            state = state->after(*move);
            number += move->isPass() ? 0 : 1;
        }
        return state;
    }

    static int run(const Invocation& call) {
        const int depth =
            SharedOptions::toNumber("DEPTH", call.argument(0), 0, SearchLimits::maxDepth);
        const StatePtr state = positionAfter(call.game(), call.parser().value("moves"));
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
