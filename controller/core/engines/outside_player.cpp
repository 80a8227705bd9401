#include "controller/core/engines/outside_player.h"

#include "controller/core/text/wording.h"
#include "model/records/notation.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace flipside {

OutsidePlayer::OutsidePlayer(const EngineCommand& command) : engine_(command) {
    reporting_.setSingleShot(true);
    connect(&reporting_, &QTimer::timeout, this, [this] { std::exchange(report_, {})(); });
    connect(&engine_, &EngineProcess::failed, this, [this](const PlayerFailure& failure) {
        report([this, failure] { emit failed(failure); });
    });
}

void OutsidePlayer::think(const Request& request) {
    cancel();
    if (const QString reason = obstacle(request); !reason.isEmpty()) {
        report([this, reason] { emit failed({reason}); });
        return;
    }
    const bool isNew = engine_.ensureRunning() || request.game != request_.game;
    if (isNew) {
        greet(*request.game);
    }
    const bool goesOn =
        !isNew && request.start->board() == request_.start->board() &&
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
    if (!move) {
        engine_.forfeit(
            word.toLower() == "resign"
                ? tr("it resigned")
                : tr("it answered “%1”, which is not a move").arg(answer.left(30).trimmed()));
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
