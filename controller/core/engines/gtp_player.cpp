#include "controller/core/engines/gtp_player.h"

#include "model/catalog/game_list.h"
#include "model/games/game.h"

#include <utility>

namespace flipside {

namespace {

QString colourWord(Side side) {
    return side == Side::Black ? "black" : "white";
}

} // namespace

QString GtpPlayer::obstacle(const Request& request) const {
    return request.start->board() == request.game->start()->board()
               ? QString()
               : tr("GTP cannot start from a set-up position or a handicap, only from moves.");
}

// An engine that knows only one game need not know the command, and Reversi has two names. But one
// that refuses another game by name would go on to play Reversi on its board.
void GtpPlayer::greet(const Game& game) {
    const QString command = "set_game " + QString::fromUtf8(game.facts().family);
    const bool isReversi = game.facts().family == defaultGame().facts().family;
    ask(command, [this, command, isReversi](bool isAccepted, const QString& text) {
        if (!isAccepted && !isReversi && !text.contains("unknown command", Qt::CaseInsensitive)) {
            forfeitForRefusing(command, text);
        }
    });
}

std::size_t GtpPlayer::setUp(const Request& request) {
    demand(QString("boardsize %1").arg(request.game->size()));
    demand("clear_board");
    timeSettings_.clear();
    sendTime(request);
    return 0;
}

// An engine that knows no clock may refuse to be told.
void GtpPlayer::sendTime(const Request& request) {
    using std::chrono::seconds;
    QString settings;
    if (request.clock) {
        settings =
            QString("%1 0 0").arg(std::chrono::ceil<seconds>(request.clock->perGame).count());
    } else if (request.limits.time) {
        // Byo-yomi alone would say it, but Edax takes the main time for its time a move.
        settings = QString("%1 %1 1").arg(std::chrono::ceil<seconds>(*request.limits.time).count());
    }
    if (!settings.isEmpty() && std::exchange(timeSettings_, settings) != settings) {
        ask("time_settings " + settings);
    }
}

// Passes are never sent: some engines refuse them, and all take the next move with its colour.
void GtpPlayer::sendMove(Side mover, Move move) {
    if (!move.isPass()) {
        demand(QString("play %1 %2").arg(colourWord(mover), QString::fromStdString(nameOf(move))));
    }
}

void GtpPlayer::askForMove(const Request& request) {
    const QString colour = colourWord(request.state->sideToMove());
    sendTime(request);
    if (request.clock) {
        ask(QString("time_left %1 %2 0")
                .arg(colour)
                .arg(std::chrono::floor<std::chrono::seconds>(request.clock->left).count()));
    }
    demand("genmove " + colour, [this](const QString& answer) { takeMove(answer); });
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
            forfeitForRefusing(command, text);
        } else if (use) {
            use(text);
        }
    });
}

void GtpPlayer::forfeitForRefusing(const QString& command, const QString& text) {
    engine().forfeit(tr("it refused “%1”: %2").arg(command, text.left(60).trimmed()));
}

} // namespace flipside
