#pragma once

#include "controller/desktop/board/game_part.h"

namespace flipside {

struct Shell;

/// The ways to choose what is played: the Game menu and the Difficulty menu.
class GameMenus : public GamePart {
    Q_OBJECT

public:
    GameMenus(Shell& shell, BoardPresenter& board);

    bool isIdle() const override { return looking_.isIdle(); }

private:
    void showChoices();
    void followEngines();
    void chooseGame(const Game& chosen);
    void startGame(const Game& chosen);
    void chooseOpponent(const PlayerSpec& opponent);

    Shell& shell_;
    const Game* gameInMenus_ = nullptr;
    std::vector<PlayerSpec> enginesInMenus_;
    BackgroundWork looking_;
};

} // namespace flipside
