#pragma once

#include "controller/core/storage/result_log.h"
#include "controller/desktop/play/game_controller.h"

namespace flipside {

/// Counts each game against the computer once, shows the totals, and suggests another level.
class ResultsController : public QObject {
    Q_OBJECT

public:
    ResultsController(GameController& games, const QString& dataPath);

    void showStatistics();

private:
    void count();
    void suggest(const GameResult& result);
    /// Tells the player if the log cannot be used.
    void withLog(const std::function<void()>& use);

    GameController& games_;
    ResultLog log_;
    std::optional<PlayerSpec> suggested_;
};

} // namespace flipside
