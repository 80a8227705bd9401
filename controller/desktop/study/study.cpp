#include "controller/desktop/study/study.h"

#include "model/study/opening_names.h"

namespace flipside {

Study::Study(GameController& games, OpenController& opener, SettingsStore& settings)
    : games_(games), settings_(settings), hint_(games), analysis_(games), review_(games),
      explorer_(games, opener), variations_(games) {
    // There is room for one of the two tall panels.
    connect(&review_, &ReviewController::opened, this, [this] { explorer_.setOpen(false); });
    connect(&explorer_, &ExplorerController::opened, &review_, &ReviewController::dismiss);
    connect(&games, &Scene::changed, this, &Study::showOpening);
    connect(&settings, &SettingsStore::changed, this, &Study::showOpening);
}

void Study::showOpening() {
    const bool isWanted =
        settings_.get().showOpening || analysis_.isOn() || review_.isOpen() || explorer_.isOpen();
    const std::string_view name = isWanted ? openingName(games_.session()) : "";
    games_.page()->showOpening(QString::fromUtf8(name));
}

} // namespace flipside
