#pragma once

#include "controller/core/storage/result_log.h"
#include "controller/desktop/board/game_part.h"

namespace flipside {

struct Shell;

/// Counts each game against the computer once, shows the totals, and suggests another level.
class ResultsController : public GamePart {
    Q_OBJECT

public:
    ResultsController(Shell& shell, BoardPresenter& board);

private:
    void showStatistics();
    void playSuggested();
    void count();
    void suggest(const GameResult& result);
    /// Tells the player if the log cannot be used.
    void withLog(const std::function<void()>& use);

    Shell& shell_;
    ResultLog log_;
    std::optional<PlayerSpec> suggested_;
};

} // namespace flipside
