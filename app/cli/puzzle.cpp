#include "app/cli/command.h"
#include "controller/core/nonogram/puzzle_files.h"
#include "model/nonogram/solver.h"

namespace flipside {
namespace {

struct PuzzleCommand {
    Q_DECLARE_TR_FUNCTIONS(PuzzleCommand)

public:
    static QString verdict(const PuzzleCheck& check) {
        if (!check.solutions) {
            return tr("undecided: the solver reached its limit");
        }
        if (check.solutions != 1) {
            return check.solutions == 0 ? tr("no solution") : tr("more than one solution");
        }
        return check.yieldsToLineLogic ? tr("one solution, by line logic")
                                       : tr("one solution, which needs more than line logic");
    }

    static int run(const Invocation& call) {
        if (call.argument(0) != "check") {
            throw UsageError{tr("puzzle can only check, not “%1”.").arg(call.argument(0))};
        }
        const PuzzleCheck check =
            checkPuzzle(PuzzleFiles::read(call.argument(1), call.options().charset).clues);
        const int width = check.certain.columns();
        const int height = check.certain.rows();
        const QString grid = check.solutions && check.solution
                                 ? QString::fromStdString(digitsOf(*check.solution))
                                 : QString();
        QString text = tr("%1x%2, %3").arg(width).arg(height).arg(verdict(check));
        for (qsizetype start = 0; start < grid.size(); start += width) {
            text += '\n' + grid.mid(start, width).replace('1', '#').replace('0', '.');
        }
        call.report({{"width", width},
                     {"height", height},
                     {"solutions", check.solutions ? *check.solutions : QJsonValue()},
                     {"grid", grid.isEmpty() ? QJsonValue() : grid}},
                    text);
        return 0;
    }
};

} // namespace

Subcommand puzzleCommand() {
    return {"puzzle",
            PuzzleCommand::tr("Solves a picture puzzle from its clues alone."),
            {{"check", PuzzleCommand::tr("The word check.")},
             {"FILE", PuzzleCommand::tr("A .non file, or - for standard input.")}},
            {},
            PuzzleCommand::run};
}

} // namespace flipside
