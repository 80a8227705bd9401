#include "controller/core/play/computer_player.h"

namespace flipside {

ComputerPlayer::ComputerPlayer(std::uint64_t seed, const ThinkingLimits& limits, QObject* parent)
    : QObject(parent), seeds_(seed), limits_(limits) {
    connect(&work_, &BackgroundWork::failed, this, &ComputerPlayer::failed);
}

void ComputerPlayer::think(const Session& session) {
    const Opponent opponent = *session.seats()[session.state().sideToMove()];
    ThinkingLimits limits = limits_;
    if (const auto left = session.timeLeft(session.state().sideToMove())) {
        limits.time = std::min(
            limits.time.value_or(ThinkingLimits::usualTime),
            budgetFor(session.game(), session.state().board(), *left, session.clock()->increment));
    }
    const std::shared_ptr<const Strategy> strategy = makeStrategy(session.game(), opponent, limits);
    work_.start([this, strategy, state = session.node().state, seed = seeds_.next()](
                    const std::stop_token& stop, const BackgroundWork::Deliver& deliver) {
        Random random(seed);
        const Move move = strategy->chooseMove(*state, {random, table_, stop});
        deliver([this, move] { emit moveFound(move); });
    });
}

} // namespace flipside
