#pragma once

#include "model/base/random.h"
#include "model/rules/game_state.h"
#include "model/strategies/thinking_limits.h"

#include <QObject>

namespace flipside {

class Game;
class SearchThread;
struct EngineCommand;
struct PlayerSpec;

/// A player could not give a move.
struct PlayerFailure {
    QString reason;
    /// Otherwise it could not take part at all, and the game is not lost.
    bool isForfeit = false;
    bool hasResigned = false;
};

/// One seat that no person fills: a level, a character or an outside engine. It thinks without
/// holding its caller up, and can be cancelled at any moment.
class Player : public QObject {
    Q_OBJECT

public:
    struct Clock {
        std::chrono::milliseconds perGame{};
        std::chrono::milliseconds left{};
        /// What this move can afford.
        std::chrono::milliseconds budget{};
    };

    /// A position in which the player has a move other than a pass.
    struct Request {
        const Game* game = nullptr;
        StatePtr start;
        /// From the start, with passes.
        std::vector<Move> moves;
        StatePtr state;
        ThinkingLimits limits;
        /// A copy, so that a cancelled search shares nothing with the next.
        Random random{0};
        /// For an outside engine, which shares out its own time.
        std::optional<Clock> clock;
    };

    struct Reply {
        /// It is legal.
        Move move;
        /// As the player left it.
        Random random{0};
        /// Without the time that an engine takes to start.
        std::chrono::duration<double> thought{};
    };

    /// Replaces any earlier request. One of the two signals follows, never before this returns.
    virtual void think(const Request& request) = 0;
    /// No signal follows. It never waits.
    virtual void cancel() = 0;
    /// Settles for the best move found so far, if it can.
    virtual void hurry() {}
    /// Whether it has stopped thinking, also about what was cancelled.
    virtual bool isIdle() const = 0;

    /// For a match, which has nothing else to do meanwhile. Throws PlayerFailure.
    virtual Reply waitForMove(const Request& request);

signals:
    void replied(const flipside::Player::Reply& reply);
    void failed(const flipside::PlayerFailure& failure);
};

/// A surprise must have been drawn. Levels and characters search on `thread`.
std::unique_ptr<Player> makePlayer(const PlayerSpec& spec, SearchThread& thread);
std::unique_ptr<Player> makeOutsidePlayer(const EngineCommand& command);

} // namespace flipside
