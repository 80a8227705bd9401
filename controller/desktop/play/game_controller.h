#pragma once

#include "controller/core/play/timekeeper.h"
#include "controller/core/play/turns.h"
#include "controller/core/storage/game_store.h"
#include "controller/core/storage/settings.h"
#include "controller/desktop/board/commentary.h"
#include "controller/desktop/board/game_display.h"
#include "controller/desktop/board/grid_input.h"
#include "controller/desktop/shell/alerter.h"
#include "controller/desktop/shell/scene.h"
#include "view/play/game_page.h"

namespace flipside {

/// How the program was started.
struct Launch {
    GameOptions options;
    std::uint64_t seed = 0;
    ThinkingLimits limits;
    Pacing pacing;
    /// Where games are kept.
    QString dataPath;
    /// If not, the last game goes to My Games and a new one starts.
    bool resumes = true;
    QStringList files;
    /// See Speaker.
    QString soundProgram;
};

/// The scene in which the board games are played.
class GameController : public Scene {
    Q_OBJECT

public:
    enum class Change : std::uint8_t {
        /// Only the cursor has moved, and the game is held.
        Look,
        Play,
        NewGame,
    };

    GameController(MainWindow& window, SettingsStore& settings, const Launch& launch);

    GamePage* page() override { return page_; }
    Banner& banner() override { return page_->banner(); }
    QString title() const override;
    QList<Command> toolbar() const override;
    void enter() override;
    void leave() override;

    const Session& session() const { return session_; }
    const GameOptions& options() const { return options_; }
    const Turns& turns() const { return turns_; }
    GameStore& store() { return store_; }
    GameRecord record() const;
    /// With all that is needed to go on playing.
    GameRecord progress() const;

    /// The file that Save writes; empty if it must ask.
    const QString& filePath() const { return filePath_; }
    void setFilePath(const QString& path) { filePath_ = path; }

    void askForNewGame();
    void startGame(const GameOptions& options);
    void startAgainst(const PlayerSpec& opponent);
    /// Against the computer, the person gets the side to move.
    void startFrom(const Board& board);
    /// `source` is the file that holds the whole record, if there is one.
    void open(const GameRecord& record, const QString& source);

    /// For a person, who is told why if the move is refused.
    void play(Move move, bool isRepeat = false);
    void browse(NodeId node);
    void edit(const std::function<void(Session&)>& edit);
    /// These three leave the board, the banner and the opponent be.
    void mark(const std::function<void(Session&)>& edit);
    void noteHelp();
    void annotate(NodeId node, const std::function<void(Annotation&)>& edit);
    /// Shows the game afresh, without whatever has been said or marked since.
    void showGame(Change change = Change::Look);
    /// Cancels a tool's work when the scene is left, and reports its failures.
    void supervise(BackgroundWork& work);

signals:
    /// The board has been drawn afresh, and has no study marks.
    void gameShown(flipside::GameController::Change change);
    /// A move has been made, or the game forfeited.
    void played();
    void left();

private:
    void connectToWindow();
    void bindGameCommands();
    void bindMoveCommands();
    void bindBrowsingCommands();
    void resume(bool goesOn);

    /// Whatever may change the position or the turn goes through here, so a search never outlives
    /// its position and nothing goes unsaved.
    void change(const std::function<void()>& edit, Change kind = Change::Play);
    void save();
    void replaceGame(Session session, std::optional<SaveFolder::Original> original = {});
    Session datedSession(const GameOptions& options, const std::optional<Board>& setUp = {});
    /// Stops the clock, and shows what it reads or that the game is lost.
    void readClock();
    void showMenus();
    void applySettings();
    void chooseGame(const Game& game);
    void chooseOpponent(const PlayerSpec& opponent);
    void rememberOptions(const GameOptions& options);

    SettingsStore& settings_;
    GamePage* page_;
    const Game* gameInMenus_ = nullptr;
    GameOptions options_;
    Random random_;
    Session session_;
    QString filePath_;
    /// As SGF; empty unless the game came from a file.
    std::string asOpened_;
    GridInput input_;
    Alerter saveAlerter_{window()};
    GameStore store_;
    Turns turns_;
    Timekeeper timekeeper_{session_};
    bool passesItself_ = false;
};

} // namespace flipside
