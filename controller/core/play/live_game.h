#pragma once

#include "controller/core/background_work.h"
#include "controller/core/library/source_file.h"
#include "controller/core/play/timekeeper.h"
#include "controller/core/play/turns.h"
#include "model/study/judged_move.h"

namespace flipside {

class WorkStore;
struct GameRecord;
struct StoredGame;

/// The game in play, with its turns, its clock and its autosave, for the window and the terminal
/// alike. Nothing else can change its session, so no search outlives its position and nothing goes
/// unsaved.
class LiveGame : public QObject {
    Q_OBJECT

public:
    struct Setup {
        GameOptions options;
        std::uint64_t seed = 0;
        TurnOptions turns;
        /// Null to keep no games.
        WorkStore* store = nullptr;
        TimeSource now = steadyTime;
    };

    /// What the coach made of the last move that was put to it.
    struct Advice {
        NodeId node = GameTree::root;
        JudgedMove move;
    };

    using Edit = std::function<void(Session&)>;

    /// It begins suspended, with a new game.
    explicit LiveGame(const Setup& setup);

    const Session& session() const { return session_; }
    /// What the next game is started with.
    const GameOptions& options() const { return options_; }
    bool isThinking() const { return !turns_.isIdle() || !coach_.isIdle(); }
    const std::optional<Advice>& advice() const { return advice_; }
    /// Only if it was given one.
    WorkStore& store() { return *store_; }
    GameRecord record() const;
    const SourceFile& source() const { return source_; }
    void setSource(SourceFile source) { source_ = std::move(source); }

    /// Takes over the last game that was saved, or else sends it to My Games. Must come first.
    /// Returns a warning for each save that was damaged.
    QStringList restore(bool goesOn);
    /// Players think, and the clock runs, only between these two.
    void run();
    void suspend();
    void setAutoPass(bool passesItself);
    /// The outside engines that a saved game of the player's own may name.
    void setEngines(std::vector<PlayerSpec> engines);

    void start(const GameOptions& options);
    /// Against the computer, the person gets the side to move.
    void startFrom(const Board& board);
    /// With the moves of a legal line already made, and so with help.
    void startAfter(const GameOptions& options, const std::vector<Move>& opening);
    /// Against a level that plays someone's openings, from the end of a legal line.
    void spar(const Sparring& sparring, const PlayerSpec& level, const std::vector<Move>& opening);
    /// Repeats the game on the board. What its options left to chance is drawn again, and after a
    /// game from a file the last options hold.
    void playAgain();
    /// If a file holds all of it, it goes to My Games only once it is changed.
    void open(const GameRecord& record, bool isInFile);
    /// Changes go back to that game of the library.
    void open(const StoredGame& game);

    /// For a person. Returns why not, if the move is refused.
    std::optional<Refusal> play(Move move);
    void resign();
    void moveNow() { turns_.moveNow(); }
    void browse(NodeId node);
    /// The person gets the side to move, and the chosen opponent the other. From a game between
    /// other players, that begins a new one.
    void playComputer();
    /// For this game and the next.
    void chooseOpponent(const PlayerSpec& opponent);
    void chooseCoaching(Coaching coaching);

    /// For anything else that may change the position or the turn. Cancels the search, makes the
    /// edit, starts whatever the game then waits for, and saves.
    void apply(const Edit& edit);
    /// Saves, without redrawing or restarting the search.
    void setFlag(const Edit& edit);
    void noteHelp();
    void annotate(NodeId node, const std::function<void(Annotation&)>& edit);

signals:
    /// Another game has taken this one's place. `changed` follows.
    void replaced();
    /// More has happened than a look at another move. `changed` follows.
    void edited();
    void changed();
    /// These two follow `changed`, in this order.
    void moved();
    /// By a move, a resignation or the clock.
    void finished();
    void annotated();
    /// The coach has let a move pass. An objection holds the game, and so is a change.
    void approved();
    void clockRead();
    void suspended();
    void optionsChosen();
    /// The game has been held.
    void playerFailed(const flipside::PlayerFailure& failure);

private:
    enum class Step : std::uint8_t { Look, Edit, Move, Resignation };

    void take(Step step, const Edit& edit);
    /// `isKept` if a file or the library has the game as it is.
    void replace(Session session, bool isKept = false, const StoredGame* stored = nullptr);
    Session datedSession(const GameOptions& options, const std::optional<Board>& setUp = {});
    Session ownSession(const GameRecord& record) const;
    void consultCoach();
    void letMovePass();
    void readClock();
    void save();

    GameOptions options_;
    Random random_;
    Session session_;
    SourceFile source_;
    std::vector<PlayerSpec> engines_;
    /// As SGF; empty unless the game came from a file.
    std::string asOpened_;
    WorkStore* store_;
    Turns turns_;
    Timekeeper timekeeper_;
    BackgroundWork coach_;
    std::optional<Advice> advice_;
    /// Whether the game on the board is the one that `options_` began.
    bool followsOptions_ = true;
    bool isRunning_ = false;
    bool passesItself_ = false;
};

} // namespace flipside
