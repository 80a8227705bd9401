#pragma once

#include "controller/desktop/play/game_controller.h"

namespace flipside {

/// Promotes, annotates and deletes the move on the board.
class VariationsController : public QObject {
    Q_OBJECT

public:
    explicit VariationsController(GameController& games);

private:
    void promote();
    void askForComment();
    void deleteLine();
    void showMenu(const QPoint& place);

    GameController& games_;
};

} // namespace flipside
