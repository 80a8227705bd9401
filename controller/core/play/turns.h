#pragma once

#include "controller/core/play/player.h"
#include "model/session/sparring.h"

#include <QTimer>

namespace flipside {

class Imitator;
class LibraryFolder;

/// The least time before a move that no person makes, so that people can follow the game.
struct Pacing {
    std::chrono::milliseconds move{650};
    /// Before a pass and after it, to leave time for reading.
    std::chrono::milliseconds pass{1300};
};

struct TurnOptions {
    ThinkingLimits limits;
    Pacing pacing;
    /// Otherwise the players draw on the game's own generator, one after the other. The window does
    /// the one and the terminal the other, and each keeps to it so that a seed keeps its game.
    bool seedsEachMove = true;
};

/// Makes the moves that need no person: the players', and automatic passes.
class Turns : public QObject {
    Q_OBJECT

public:
    /// The library is read only while sparring. Without one, a level imitates nobody.
    Turns(Random& random, const TurnOptions& options, const LibraryFolder* library);
    ~Turns() override;

    /// Drops whatever was on its way, and starts on what the game is now waiting for.
    void follow(const Session& session, bool autoPass);
    void stop();
    void moveNow();
    /// Lets out a move that has had to wait for the coach.
    void allowReply();
    bool isIdle() const;

signals:
    /// The player has its move, though that may be held back for a moment.
    void thought();
    /// It has a precedent if it was taken from an imitated player's games.
    void moveReady(flipside::Move move, std::optional<flipside::Precedent> precedent);
    void failed(const flipside::PlayerFailure& failure);

private:
    struct Seat {
        std::optional<PlayerSpec> spec;
        std::unique_ptr<Player> player;
    };

    void seat(Seat& seat, const std::optional<PlayerSpec>& spec);
    void think(const Session& session);
    /// Draws one of their moves, or else lets the seat's player think.
    void imitate(const Sparring& sparring, const Player::Request& request);
    void accept(const Player::Reply& reply);
    void releaseIfDue();

    TurnOptions options_;
    Random& random_;
    std::optional<Random> seeds_;
    std::unique_ptr<SearchThread> thread_;
    PerSide<Seat> seats_;
    std::unique_ptr<Imitator> imitator_;
    QTimer pause_;
    std::optional<Move> waiting_;
    std::optional<Precedent> precedent_;
    bool awaitsCoach_ = false;
    bool isHurried_ = false;
};

} // namespace flipside
