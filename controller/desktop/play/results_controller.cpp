#include "controller/desktop/play/results_controller.h"

#include "controller/core/play/roster.h"
#include "controller/core/storage/files.h"
#include "controller/desktop/play/menu_choices.h"
#include "view/play/statistics_dialog.h"

namespace flipside {

ResultsController::ResultsController(GameController& games, const QString& dataPath)
    : games_(games), log_(dataPath) {
    games.bind(Command::PlaySuggested, {[this] { games_.startAgainst(*suggested_); },
                                        [this] { return suggested_.has_value(); }});
    connect(&games, &GameController::gameShown, this, &ResultsController::count);
}

void ResultsController::withLog(const std::function<void()>& use) {
    try {
        use();
    } catch (const FileError& error) {
        games_.window().alert(error.message);
    }
}

void ResultsController::count() {
    suggested_.reset();
    const auto result = GameResult::of(games_.session());
    if (result && !games_.session().isCounted()) {
        games_.mark(&Session::markCounted);
        withLog([&] {
            log_.add(*result);
            suggest(*result);
        });
    }
}

void ResultsController::suggest(const GameResult& result) {
    const Tally tally = log_.read()[result.pairing];
    suggested_ = suggestedLevel(games_.session().game(), result.pairing.opponent, tally);
    if (!suggested_) {
        return;
    }
    const Persona next = Roster::personaOf(*suggested_);
    games_.window().commands()[Command::PlaySuggested]->setIconText(tr("Try %1").arg(next.rank));
    Announcement said = Commentary::announcement(games_.session());
    said.text +=
        ' ' + (tally.streak > 0 ? tr("%n wins in a row! Ready for %1?", nullptr, tally.streak)
                                : tr("%1 may be a fairer match."))
                  .arg(next.name);
    said.offers = {Command::Review, Command::PlaySuggested};
    games_.announce(said);
}

void ResultsController::showStatistics() {
    auto* dialog = openDialog<StatisticsDialog>(games_.session().game(), MenuChoices::opponents,
                                                &games_.window());
    withLog([&] { dialog->read(log_.read()); });
    connect(dialog, &StatisticsDialog::resetConfirmed, this, [this, dialog] {
        withLog([&] {
            log_.startAfresh();
            dialog->read(log_.read());
        });
    });
}

} // namespace flipside
