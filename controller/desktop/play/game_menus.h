#pragma once

#include "controller/desktop/board/game_part.h"

namespace flipside {

struct Choice;
struct Shell;

/// The ways to choose what is played: the Game menu, the Difficulty menu and New Game.
class GameMenus : public GamePart {
    Q_OBJECT

public:
    GameMenus(Shell& shell, BoardPresenter& board);

private:
    void showChoices();
    void followEngines();
    std::vector<Choice> opponents(const Game& played) const;
    void askForNewGame();
    void chooseGame(const Game& chosen);
    void chooseOpponent(const PlayerSpec& opponent);

    Shell& shell_;
    const Game* gameInMenus_ = nullptr;
    std::vector<PlayerSpec> enginesInMenus_;
};

} // namespace flipside
