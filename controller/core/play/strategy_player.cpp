#include "controller/core/play/strategy_player.h"

#include "model/strategies/strategy.h"

#include <utility>

namespace flipside {

namespace {

Player::Reply replyOf(const Strategy& strategy, const Player::Request& request, HashTable& table,
                      const std::stop_token& stop) {
    const auto start = std::chrono::steady_clock::now();
    Player::Reply reply{.random = request.random};
    reply.move = strategy.chooseMove(*request.state, {reply.random, table, stop});
    reply.thought = std::chrono::steady_clock::now() - start;
    return reply;
}

} // namespace

StrategyPlayer::StrategyPlayer(SearchThread& thread, MakeStrategy makeStrategy)
    : thread_(thread), makeStrategy_(std::move(makeStrategy)) {
    connect(&thread.work(), &BackgroundWork::failed, this, [this](const QString& reason) {
        if (std::exchange(isThinking_, false)) {
            emit failed({reason});
        }
    });
}

void StrategyPlayer::think(const Request& request) {
    isThinking_ = true;
    // The job may outlive the player, so only its delivery touches `this`.
    thread_.work().start([this, strategy = makeStrategy_(request), request,
                          table = &thread_.table()](const std::stop_token& stop,
                                                    const BackgroundWork::Deliver& deliver) {
        deliver([this, reply = replyOf(*strategy, request, *table, stop)] {
            isThinking_ = false;
            emit replied(reply);
        });
    });
}

void StrategyPlayer::cancel() {
    if (std::exchange(isThinking_, false)) {
        thread_.work().cancel();
    }
}

Player::Reply StrategyPlayer::waitForMove(const Request& request) {
    return replyOf(*makeStrategy_(request), request, thread_.table(), {});
}

} // namespace flipside
