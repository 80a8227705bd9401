#include "controller/core/engines/outside_player.h"

#include "controller/core/text/wording.h"
#include "model/records/notation.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace flipside {

OutsidePlayer::OutsidePlayer(const EngineCommand& command) : command_(command), engine_(command) {
    reporting_.setSingleShot(true);
    connect(&reporting_, &QTimer::timeout, this, [this] { std::exchange(report_, {})(); });
    connect(&engine_, &EngineProcess::failed, this, [this](const PlayerFailure& failure) {
        report([this, failure] { emit failed(failure); });
    });
}

Player::Request OutsidePlayer::withOwnLimits(Request request) const {
    if (command_.time) {
        request.limits.time = command_.time;
    }
    if (command_.depth) {
        request.limits.depth = command_.depth;
    }
    // Engines are told whole seconds.
    if (request.clock && request.limits.time &&
        std::chrono::ceil<std::chrono::seconds>(*request.limits.time) <= request.clock->budget) {
        request.clock.reset();
    } else if (request.clock) {
        request.limits.time.reset();
    }
    return request;
}

void OutsidePlayer::think(const Request& asked) {
    cancel();
    const Request request = withOwnLimits(asked);
    // An engine that shares out a clock may give one move several times its share.
    constexpr int mostShares = 4;
    engine_.allow(request.clock ? request.clock->budget * mostShares
                                : command_.time.value_or(std::chrono::seconds()));
    if (const QString reason = obstacle(request); !reason.isEmpty()) {
        report([this, reason] { emit failed({reason}); });
        return;
    }
    const bool isNew = engine_.ensureRunning() || request.game != request_.game;
    if (isNew) {
        greet(*request.game);
    }
    const bool goesOn =
        !isNew && !needsSetUp(request) && request.start->board() == request_.start->board() &&
        std::ranges::mismatch(request_.moves, request.moves).in1 == request_.moves.end();
    const Side first = request.start->sideToMove();
    for (std::size_t ply = goesOn ? request_.moves.size() : setUp(request);
         ply < request.moves.size(); ++ply) {
        sendMove(ply % 2 == 0 ? first : other(first), request.moves[ply]);
    }
    request_ = request;
    askForMove(request);
}

void OutsidePlayer::cancel() {
    reporting_.stop();
    if (engine_.isBusy()) {
        engine_.end();
    }
}

void OutsidePlayer::takeMove(const QString& answer) {
    static const QRegularExpression separator("[ /]");
    const QString word = answer.trimmed().section(separator, 0, 0);
    const auto move = readMove(word.toStdString());
    if (word.toLower() == "resign") {
        engine_.fail({.reason = tr("it resigned"), .isForfeit = true, .hasResigned = true});
    } else if (!move) {
        engine_.forfeit(tr("it answered “%1”, which is not a move").arg(answer.left(30).trimmed()));
    } else if (const auto refusal = request_.state->refusal(*move)) {
        engine_.forfeit(tr("it played %1: %2").arg(Wording::move(*move), Wording::cause(*refusal)));
    } else {
        if (playsItsOwnMove()) {
            request_.moves.push_back(*move);
        }
        report([this, reply = Reply{*move, request_.random, engine_.sinceLastSent()}] {
            emit replied(reply);
        });
    }
}

void OutsidePlayer::report(std::function<void()> emitSignal) {
    report_ = std::move(emitSignal);
    reporting_.start(0);
}

} // namespace flipside
