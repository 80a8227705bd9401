#pragma once

#include "controller/desktop/board/board_presenter.h"

namespace flipside {

class SettingsStore;

/// The board aids of the View menu, for one board.
class AidSwitches : public Controller {
public:
    AidSwitches(BoardPresenter& board, SettingsStore& settings);
};

} // namespace flipside
