#include "controller/core/play/player.h"

#include "controller/core/engines/gtp_player.h"
#include "controller/core/engines/nboard_player.h"
#include "controller/core/play/roster.h"
#include "controller/core/play/strategy_player.h"
#include "model/games/game.h"
#include "model/strategies/strategy.h"

#include <QEventLoop>

namespace flipside {

Player::Reply Player::waitForMove(const Request& request) {
    QEventLoop loop;
    Reply answer;
    std::optional<PlayerFailure> trouble;
    connect(this, &Player::replied, &loop, [&](const Reply& reply) {
        answer = reply;
        loop.quit();
    });
    connect(this, &Player::failed, &loop, [&](const PlayerFailure& failure) {
        trouble = failure;
        loop.quit();
    });
    think(request);
    loop.exec();
    if (trouble) {
        throw PlayerFailure(*trouble);
    }
    return answer;
}

std::unique_ptr<Player> makePlayer(const PlayerSpec& spec, SearchThread& thread) {
    if (!spec.engine) {
        return std::make_unique<StrategyPlayer>(thread, [spec](const Player::Request& request) {
            return Roster::strategyOf(*request.game, spec, request.limits);
        });
    }
    return makeOutsidePlayer(*spec.engine);
}

std::unique_ptr<Player> makeOutsidePlayer(const EngineCommand& command) {
    if (command.protocol == EngineCommand::Protocol::Gtp) {
        return std::make_unique<GtpPlayer>(command);
    }
    return std::make_unique<NboardPlayer>(command);
}

} // namespace flipside
