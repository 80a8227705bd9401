#include "controller/core/play/turns.h"

#include "controller/core/play/imitator.h"
#include "controller/core/play/strategy_player.h"
#include "model/library/repertoire.h"

#include <utility>

namespace flipside {

Turns::Turns(Random& random, const TurnOptions& options, const LibraryFolder* library)
    : options_(options), random_(random), thread_(std::make_unique<SearchThread>()),
      imitator_(library ? std::make_unique<Imitator>(*library) : nullptr) {
    if (options.seedsEachMove) {
        seeds_.emplace(random.next());
    }
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &Turns::releaseIfDue);
}

Turns::~Turns() = default;

void Turns::seat(Seat& seat, const std::optional<PlayerSpec>& spec) {
    // An engine keeps its id when its command is edited.
    if (seat.spec == spec && (!spec || seat.spec->engine == spec->engine)) {
        return;
    }
    seat = {spec, spec ? makePlayer(*spec, *thread_) : nullptr};
    if (!seat.player) {
        return;
    }
    connect(seat.player.get(), &Player::failed, this, &Turns::failed);
    connect(seat.player.get(), &Player::replied, this, &Turns::accept);
}

void Turns::accept(const Player::Reply& reply) {
    if (!seeds_) {
        random_ = reply.random;
    }
    waiting_ = reply.move;
    emit thought();
    releaseIfDue();
}

void Turns::follow(const Session& session, bool autoPass) {
    stop();
    // The player thinks meanwhile, so a coach that has no objection costs no time.
    awaitsCoach_ = session.awaitsCoach();
    for (const Side side : bothSides) {
        seat(seats_[side], session.seats()[side]);
    }
    if (session.turn() == Turn::Computer) {
        think(session);
    } else if (session.turn() == Turn::PersonMustPass && autoPass && !session.isHeld()) {
        waiting_ = Move::pass();
    } else {
        return;
    }
    const bool aroundPass = session.state().mustPass() || session.followsPass();
    pause_.start(aroundPass ? options_.pacing.pass : options_.pacing.move);
}

void Turns::think(const Session& session) {
    const GameState& state = session.state();
    Player::Request request{.game = &session.game(),
                            .start = session.tree()[GameTree::root].state,
                            .moves = session.tree().movesTo(session.cursor()),
                            .state = session.node().state,
                            .limits = options_.limits,
                            .random = seeds_ ? Random(seeds_->next()) : random_};
    if (state.mustPass()) {
        waiting_ = Move::pass();
        return;
    }
    if (const auto left = session.timeLeft(state.sideToMove())) {
        const GameClock& clock = *session.clock();
        const Duration budget = budgetFor(session.game(), state.board(), *left, clock.increment);
        if (seats_[state.sideToMove()].spec->engine) {
            request.clock = {.perGame = clock.perGame, .left = *left, .budget = budget};
        } else {
            request.limits.time =
                std::min(request.limits.time.value_or(ThinkingLimits::usualTime), budget);
        }
    }
    if (const auto sparring = sparringOf(session); sparring && imitator_) {
        imitate(*sparring, request);
    } else {
        seats_[state.sideToMove()].player->think(request);
    }
}

void Turns::imitate(const Sparring& sparring, const Player::Request& request) {
    imitator_->lookUp(sparring, request.state,
                      [this, request](const std::vector<Continuation>& theirs) {
                          if (theirs.empty()) {
                              Player& player = *seats_[request.state->sideToMove()].player;
                              player.think(request);
                              if (isHurried_) {
                                  player.hurry();
                              }
                              return;
                          }
                          Player::Reply reply{.random = request.random};
                          const Continuation& drawn = drawByFrequency(theirs, reply.random);
                          reply.move = usualMove(drawn);
                          precedent_ = {drawn.games, gamesIn(theirs)};
                          accept(reply);
                      });
}

void Turns::stop() {
    for (const Side side : bothSides) {
        if (seats_[side].player) {
            seats_[side].player->cancel();
        }
    }
    if (imitator_) {
        imitator_->cancel();
    }
    pause_.stop();
    waiting_.reset();
    precedent_.reset();
    isHurried_ = false;
}

void Turns::moveNow() {
    isHurried_ = true;
    for (const Side side : bothSides) {
        if (seats_[side].player) {
            seats_[side].player->hurry();
        }
    }
    pause_.stop();
    releaseIfDue();
}

void Turns::allowReply() {
    awaitsCoach_ = false;
    releaseIfDue();
}

bool Turns::isIdle() const {
    // A player that has left its seat may still have a search winding down.
    return thread_->work().isIdle() && (!imitator_ || imitator_->isIdle()) &&
           std::ranges::all_of(bothSides, [this](Side side) {
               return !seats_[side].player || seats_[side].player->isIdle();
           });
}

void Turns::releaseIfDue() {
    if (waiting_ && !pause_.isActive() && !awaitsCoach_) {
        emit moveReady(*std::exchange(waiting_, std::nullopt), precedent_);
    }
}

} // namespace flipside
