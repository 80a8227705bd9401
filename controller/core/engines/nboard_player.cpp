#include "controller/core/engines/nboard_player.h"

#include "controller/core/engines/ggf_clock.h"
#include "controller/core/engines/nboard_engine.h"
#include "model/records/ggf/ggf.h"

namespace flipside {
namespace {

/// Engines take `TI[0]` for a clock that has run out, so there is always one. The protocol has no
/// time a move: that becomes so much for each move that is still to come.
std::chrono::seconds clockToTell(const Player::Request& request) {
    using namespace std::chrono;
    if (request.clock) {
        return std::max(floor<seconds>(request.clock->left), 1s);
    }
    const int movesLeft = request.state->board().count(Piece::Empty) / 2 + 1;
    return request.limits.time ? ceil<seconds>(*request.limits.time * movesLeft) : 15min;
}

} // namespace

void NboardPlayer::greet(const Game& /*game*/) {
    engine().send("nboard 2");
}

std::size_t NboardPlayer::setUp(const Request& request) {
    const GameRecord record{.game = request.game,
                            .setUp = std::make_shared<Board>(request.start->board()),
                            .moves = request.moves};
    engine().send(
        QString("set depth %1").arg(request.limits.depth.value_or(EngineCommand::usualDepth)));
    const QString ggf = QString::fromStdString(writeGgf(record)).simplified();
    engine().send("set game " + GgfClock::withTime(ggf, clockToTell(request)));
    // Starting up is not thinking, so it is waited for here.
    const QString number = QString::number(++pings_);
    engine().send("ping " + number,
                  [number](const QString& line) { return line == "pong " + number; });
    return request.moves.size();
}

void NboardPlayer::sendMove(Side /*mover*/, Move move) {
    engine().send("move " + nboardMove(move));
}

void NboardPlayer::askForMove(const Request& /*request*/) {
    engine().send("go", [this](const QString& line) {
        if (line.startsWith("===")) {
            takeMove(line.mid(3));
        }
        return line.startsWith("===");
    });
}

} // namespace flipside
