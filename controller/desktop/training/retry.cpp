#include "controller/desktop/training/retry.h"

#include "controller/core/play/live_game.h"
#include "controller/core/text/wording.h"
#include "controller/desktop/play/play_screen.h"
#include "controller/desktop/shell/shell.h"
#include "controller/desktop/training/drill_screen.h"
#include "model/training/retry.h"
#include "view/training/drill_commands.h"

namespace flipside {
namespace {

ReviewedLine lineToRetry(Shell& shell) {
    return shell.navigator.screen<PlayScreen>().study().review().line();
}

} // namespace

void Retry::install(Shell& shell) {
    shell.navigator.home().bind(
        DrillCommands::retryMistakes,
        {[&shell] { begin(shell); },
         [&shell] { return !mistakesToRetry(shell.game.session(), lineToRetry(shell)).empty(); }});
}

void Retry::begin(Shell& shell) {
    const Session& session = shell.game.session();
    shell.navigator.screen<DrillScreen>().begin(
        retryDrills(session, lineToRetry(shell)),
        {tr("%1: Retry Mistakes").arg(lookOf(session.game()).title()), question});
}

QString Retry::question(const DrillRun& run) {
    const QString move = Wording::move(run.drill().solution.played.move());
    const QString played =
        run.session().lonePerson()
            ? tr("You played %1 here.").arg(move)
            : tr("%1 played %2 here.")
                  .arg(Wording::player(run.session(), run.question()->sideToMove()), move);
    return tr("Mistake %1 of %2. %3 Find a better move.")
        .arg(run.number())
        .arg(run.count())
        .arg(played);
}

} // namespace flipside
