#include "controller/core/engines/gtp_player.h"

#include "model/games/game.h"

namespace flipside {

namespace {

QString colourWord(Side side) {
    return side == Side::Black ? "black" : "white";
}

} // namespace

QString GtpPlayer::obstacle(const Request& request) const {
    return request.start->board() == request.game->start()->board()
               ? QString()
               : tr("GTP cannot start from a set-up position. Give the openings as moves.");
}

// An engine that knows only one game, or no clock, may refuse to be told.
void GtpPlayer::greet(const Game& game) {
    ask("set_game " + QString::fromUtf8(game.facts().family));
}

std::size_t GtpPlayer::setUp(const Request& request) {
    demand(QString("boardsize %1").arg(request.game->size()));
    demand("clear_board");
    if (request.limits.time) {
        ask(QString("time_settings 0 %1 1")
                .arg(std::chrono::ceil<std::chrono::seconds>(*request.limits.time).count()));
    }
    return 0;
}

// Passes are never sent: some engines refuse them, and all take the next move with its colour.
void GtpPlayer::sendMove(Side mover, Move move) {
    if (!move.isPass()) {
        demand(QString("play %1 %2").arg(colourWord(mover), QString::fromStdString(nameOf(move))));
    }
}

void GtpPlayer::askForMove(const Request& request) {
    demand("genmove " + colourWord(request.state->sideToMove()),
           [this](const QString& answer) { takeMove(answer); });
}

void GtpPlayer::ask(const QString& command, const Use& use) {
    engine().send(command, [use, reply = QString()](const QString& line) mutable {
        if (reply.isEmpty()) {
            reply = line.startsWith('=') || line.startsWith('?') ? line : QString();
            return false;
        }
        if (line.isEmpty() && use) {
            use(reply.startsWith('='), reply.mid(1));
        }
        return line.isEmpty();
    });
}

void GtpPlayer::demand(const QString& command, const std::function<void(const QString&)>& use) {
    ask(command, [this, command, use](bool isAccepted, const QString& text) {
        if (!isAccepted) {
            engine().forfeit(tr("it refused “%1”: %2").arg(command, text.left(60).trimmed()));
        } else if (use) {
            use(text);
        }
    });
}

} // namespace flipside
