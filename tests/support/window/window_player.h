#pragma once

#include "controller/desktop/play/play_screen.h"
#include "controller/desktop/shell/window_controller.h"
#include "tests/support/games.h"
#include "tests/support/waiting.h"

#include <QTemporaryDir>
#include <QTest>

namespace flipside::test {

/// A launch in which the computer answers as soon as it can.
Launch quickLaunch(const GameOptions& options = {}, std::uint64_t seed = 1);
/// A launch in which the computer never finishes thinking unless it is told to.
Launch endlessThinking(const GameOptions& options = {});

/// Sits at the real main window with a mouse and a keyboard.
class WindowPlayer {
public:
    /// Games are kept in a folder of the player's own, unless the launch names one.
    explicit WindowPlayer(const Launch& launch = quickLaunch());

    WindowController& controller() { return controller_; }
    MainWindow& window() { return controller_.window(); }
    LiveGame& game() { return controller_.game(); }
    template <class Kind>
    Kind& screen() {
        return controller_.navigator().screen<Kind>();
    }
    template <class Kind>
    bool isOn() {
        return controller_.navigator().shown<Kind>() != nullptr;
    }
    GamePage& page() { return *screen<PlayScreen>().page(); }
    BoardScene& scene() { return page().boardScene(); }
    BoardPresenter& board() { return screen<PlayScreen>().board(); }
    const StudyLayer::Marks& marks() { return scene().study().marks(); }
    const Session& session() { return game().session(); }
    SettingsStore& settings() { return settings_; }
    QString banner() { return page().banner().text(); }
    QString line() { return lineOf(session()); }

    QPoint pointOf(Square square);
    void click(Square square);
    void point(Square square);
    /// Clicks squares, or the Pass button.
    void play(const QString& moves);
    void play(Move move);
    void type(const QString& keys);
    void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    bool isEnabled(Command command) { return window().commands()[command]->isEnabled(); }
    /// Clicks the command's toolbar button if it has one, or else chooses it as from a menu.
    void press(Command command);
    void pressInBanner(Command command);
    void chooseOpponent(const PlayerSpec& opponent);
    void clickInMoveList(NodeId node);

    /// Presses at the first point, moves through the others, and releases.
    void drag(QWidget& widget, const QList<QPoint>& points,
              Qt::MouseButton button = Qt::LeftButton);

    /// These wait for the reading to end.
    void open(const QString& path);
    void paste(const QString& text);
    /// Of the list in the library.
    void openRow(int row);
    QStringList listed(int column, int role = Qt::DisplayRole);
    void answerFileDialog(const QString& path);
    /// Presses a button of the message box that is open.
    void answer(const QString& button);

    /// Asks for every step of a hint, and waits for the move.
    bool takeWholeHint();
    /// Presses Review, and waits for its end.
    void review();

    bool waitUntilLoaded();
    void waitUntilSaved();
    /// Waits until the computer has nothing more to play.
    bool waitForTurn();
    /// Waits until no background work runs, and whatever it sent has arrived.
    bool waitForIdle();
    /// Plays the first legal move each turn.
    bool playToEnd();

    /// Empty if the board, the cards, the list and the commands all agree with the model.
    QString mismatch();

private:
    QString boardMismatch();
    QString studyMismatch();
    QString walkMismatch(const LineWalk& walk);

    QTemporaryDir folder_;
    SettingsStore settings_{folder_.filePath("settings.ini")};
    WindowController controller_;
};

} // namespace flipside::test
