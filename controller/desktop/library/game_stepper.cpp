#include "controller/desktop/library/game_stepper.h"

#include "controller/core/library/file_guard.h"
#include "controller/core/library/open_library.h"
#include "controller/core/library/store/library.h"
#include "controller/core/library/store/stored_game.h"
#include "controller/core/play/live_game.h"
#include "controller/core/storage/work_store.h"
#include "model/library/position_finder.h"
#include "view/library/library_commands.h"

#include <QScopedValueRollback>

namespace flipside {

GameStepper::GameStepper(OpenLibrary& library, LiveGame& game) : library_(library), game_(game) {
    bind(LibraryCommands::previousGame,
         {[this] { open(place_ - 1); }, [this] { return current() && place_ > 0; }});
    bind(LibraryCommands::nextGame,
         {[this] { open(place_ + 1); },
          [this] { return current() && place_ + 1 < tour_.games->size(); }});
    connect(&game, &LiveGame::replaced, this, [this] {
        if (!isOpening_) {
            work_.cancel();
            tour_ = {};
        }
    });
}

void GameStepper::begin(GameTour tour, std::size_t place) {
    tour_ = std::move(tour);
    open(place);
}

std::optional<GameId> GameStepper::current() const {
    return tour_.games ? std::optional((*tour_.games)[place_]) : std::nullopt;
}

QString GameStepper::place() const {
    return tr("%L1 of %L2").arg(place_ + 1).arg(tour_.games->size());
}

void GameStepper::open(std::size_t place) {
    place_ = place;
    const auto show = [this](const std::optional<StoredGame>& stored) {
        if (!stored) {
            return;
        }
        const QScopedValueRollback opening(isOpening_, true);
        game_.open(*stored);
        game_.setSource({{}, std::make_shared<FileGuard>(FileGuard::Origin{.isLibrary = true})});
        const GameTree& tree = game_.session().tree();
        const std::vector<NodeId> line = tree.lineTo(tree.endOfMainLine());
        const auto found = std::ranges::find_if(line, [&](NodeId node) {
            return tour_.moves.empty()
                       ? tour_.position && isAlike(tree[node].state->board(), tour_.position->board)
                       : tree[node].moveNumber == tour_.moves[place_];
        });
        if (found != line.end()) {
            game_.browse(*found);
            if (tour_.moves.empty() && game_.session().state().board() != tour_.position->board) {
                emit openedTurned();
            }
        }
        if (tour_.showsReview) {
            emit reviewWanted();
        }
        emit changed();
    };
    // The game on the board may be the same one, with changes that are still on their way.
    game_.store().afterSaving(this, [this, show, wanted = *current()] {
        if (current() == wanted) {
            library_.ask(
                work_,
                [wanted](Library& library, const std::stop_token& /*stop*/) {
                    return library.game(wanted);
                },
                show);
        }
    });
}

} // namespace flipside
