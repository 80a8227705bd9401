#pragma once

#include "controller/core/settings.h"
#include "controller/desktop/board_input.h"
#include "controller/desktop/commentary.h"
#include "controller/desktop/scene.h"
#include "controller/desktop/turns.h"
#include "view/main_window.h"
#include "view/panels/game_page.h"

namespace flipside {

/// How the program was started.
struct Launch {
    GameOptions options;
    std::uint64_t seed = 0;
    ThinkingLimits limits;
    Pacing pacing;
};

/// The scene in which the board games are played.
class GameController : public Scene {
    Q_OBJECT

public:
    GameController(MainWindow& window, SettingsStore& settings, const Launch& launch);

    GamePage* page() override { return page_; }
    QString title() const override;
    QList<Command> toolbar() const override;
    void enter() override;
    void leave() override;

    const Session& session() const { return session_; }
    const Turns& turns() const { return turns_; }

    void startGame(const GameOptions& options);

private:
    void bindGameCommands();
    void bindMoveCommands();
    void bindBrowsingCommands();

    /// Every change to the game goes through here, so a search never outlives its position.
    void change(const std::function<void()>& edit);
    void showGame();
    void showMenus();
    void announce(const Announcement& announcement);
    void applySettings();

    void play(Move move, bool isRepeat = false);

    void askForNewGame();
    void chooseGame(const Game& game);
    void chooseOpponent(Opponent opponent);
    void rememberOptions(const GameOptions& options);

    MainWindow& window_;
    SettingsStore& settings_;
    GamePage* page_;
    const Game* gameInMenus_ = nullptr;
    GameOptions options_;
    Random random_;
    Session session_;
    BoardInput input_;
    Turns turns_;
};

} // namespace flipside
