#include "controller/core/engines/nboard_player.h"

#include "controller/core/engines/nboard_engine.h"
#include "model/records/ggf/ggf.h"

namespace flipside {

void NboardPlayer::greet(const Game& /*game*/) {
    engine().send("nboard 2");
}

std::size_t NboardPlayer::setUp(const Request& request) {
    constexpr int usualDepth = 10;
    const GameRecord record{.game = request.game,
                            .setUp = std::make_shared<Board>(request.start->board()),
                            .moves = request.moves};
    engine().send(QString("set depth %1").arg(request.limits.depth.value_or(usualDepth)));
    engine().send("set game " + QString::fromStdString(writeGgf(record)).trimmed());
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
