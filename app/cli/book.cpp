#include "app/cli/game_input.h"
#include "model/book/opening_book.h"

namespace flipside {
namespace {

struct BookCommand {
    Q_DECLARE_TR_FUNCTIONS(BookCommand)

public:
    static int run(const Invocation& call) {
        const Board board = boardAfterMoves(call);
        for (const BookMove& one : OpeningBook::builtIn().movesAt(board)) {
            const QString move = QString::fromStdString(nameOf(one.move));
            call.report({{"move", move}, {"score", inPieces(one.score)}},
                        move + QString::asprintf(" %+.2f", inPieces(one.score)));
        }
        return 0;
    }
};

} // namespace

Subcommand bookCommand() {
    return {"book",
            BookCommand::tr("Lists the moves of the opening book, the best first."),
            {},
            {movesOption()},
            BookCommand::run};
}

} // namespace flipside
