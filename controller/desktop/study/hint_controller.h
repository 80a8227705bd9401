#pragma once

#include "controller/desktop/play/game_controller.h"

namespace flipside {

/// Marks a good move on the board, and says why.
class HintController : public QObject {
    Q_OBJECT

public:
    explicit HintController(GameController& games);

    bool isIdle() const { return work_.isIdle(); }

private:
    void ask();
    void give(const ScoredLine& best, const std::optional<ScoredLine>& runnerUp);

    GameController& games_;
    BackgroundWork work_;
};

} // namespace flipside
