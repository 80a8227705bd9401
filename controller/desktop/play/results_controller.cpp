#include "controller/desktop/play/results_controller.h"

#include "controller/core/play/roster.h"
#include "controller/core/storage/files.h"
#include "controller/desktop/board/commentary.h"
#include "controller/desktop/play/menu_choices.h"
#include "controller/desktop/shell/launch.h"
#include "controller/desktop/shell/shell.h"
#include "view/play/play_commands.h"
#include "view/play/statistics_dialog.h"
#include "view/study/study_commands.h"

namespace flipside {

ResultsController::ResultsController(Shell& shell, BoardPresenter& board)
    : GamePart(shell.game, board), shell_(shell), log_(shell.launch.dataPath) {
    shell.everywhere.bind(PlayCommands::showStatistics, {[this] { showStatistics(); }});
    bind(PlayCommands::playSuggested,
         {[this] { playSuggested(); }, [this] { return suggested_.has_value(); }});
    connect(&board, &BoardPresenter::shown, this, &ResultsController::count);
}

void ResultsController::playSuggested() {
    GameOptions options = game().options();
    options.mode = PlayMode::AgainstComputer;
    options.opponent = *suggested_;
    game().start(options);
}

void ResultsController::withLog(const std::function<void()>& use) {
    try {
        use();
    } catch (const FileError& error) {
        shell_.window.alert(error.message);
    }
}

void ResultsController::count() {
    suggested_.reset();
    const auto result = GameResult::of(session());
    if (result && !session().isCounted()) {
        game().setFlag(&Session::markCounted);
        withLog([&] {
            log_.add(*result);
            suggest(*result);
        });
    }
}

void ResultsController::suggest(const GameResult& result) {
    const Tally tally = log_.read()[result.pairing];
    suggested_ = suggestedLevel(session().game(), result.pairing.opponent, tally);
    if (!suggested_) {
        return;
    }
    const Persona next = Roster::personaOf(*suggested_);
    board().commands()[PlayCommands::playSuggested]->setIconText(tr("Try %1").arg(next.rank));
    Announcement said = Commentary::announcement(session());
    said.text +=
        ' ' + (tally.streak > 0 ? tr("%n wins in a row! Ready for %1?", nullptr, tally.streak)
                                : tr("%1 may be a fairer match."))
                  .arg(next.name);
    said.offers = {StudyCommands::review, PlayCommands::playSuggested};
    board().announce(said);
}

void ResultsController::showStatistics() {
    auto* dialog = openDialog<StatisticsDialog>(session().game(), MenuChoices::opponents, window());
    withLog([&] { dialog->read(log_.read()); });
    connect(dialog, &StatisticsDialog::resetConfirmed, this, [this, dialog] {
        withLog([&] {
            log_.startAfresh();
            dialog->read(log_.read());
        });
    });
}

} // namespace flipside
