#include "controller/core/engines/outside_players.h"

#include "controller/core/engines/engine_process.h"
#include "controller/core/engines/nboard_engine.h"
#include "controller/core/storage/files.h"
#include "controller/core/text/wording.h"
#include "model/records/ggf/ggf.h"
#include "model/records/notation.h"

#include <QRegularExpression>

namespace flipside {
namespace {

class OutsidePlayer : public MatchPlayer {
    Q_DECLARE_TR_FUNCTIONS(OutsidePlayer)

public:
    OutsidePlayer(const QString& command, const ThinkingLimits& limits,
                  std::chrono::milliseconds patience)
        : engine_(command, patience), limits_(limits) {}

protected:
    EngineProcess& engine() { return engine_; }
    const ThinkingLimits& limits() const { return limits_; }

    /// The move at the start of an answer. Anything but a legal one forfeits.
    Move legalMoveIn(const QString& answer, const GameState& state) {
        static const QRegularExpression separator("[ /]");
        const QString word = answer.trimmed().section(separator, 0, 0);
        const auto move = readMove(word.toStdString());
        if (!move) {
            engine_.forfeit(
                word.toLower() == "resign"
                    ? tr("it resigned")
                    : tr("it answered “%1”, which is not a move").arg(answer.left(30).trimmed()));
        }
        if (const auto refusal = state.refusal(*move)) {
            engine_.forfeit(
                tr("it played %1: %2").arg(Wording::move(*move), Wording::cause(*refusal)));
        }
        return *move;
    }

private:
    EngineProcess engine_;
    ThinkingLimits limits_;
};

class GtpPlayer final : public OutsidePlayer {
    Q_DECLARE_TR_FUNCTIONS(GtpPlayer)

public:
    using OutsidePlayer::OutsidePlayer;

    void beginGame(const GameRecord& opening, Random& /*random*/) override {
        if (opening.setUp) {
            throw FileError{
                tr("GTP cannot start from a set-up position. Give the openings as moves.")};
        }
        // An engine that knows only one game, or no clock, may refuse to be told.
        if (engine().ensureRunning()) {
            ask("set_game " + QString::fromUtf8(opening.game->facts().family));
        }
        demand(QString("boardsize %1").arg(opening.game->size()));
        demand("clear_board");
        if (limits().time) {
            ask(QString("time_settings 0 %1 1")
                    .arg(std::chrono::ceil<std::chrono::seconds>(*limits().time).count()));
        }
        known_ = 0;
    }

    /// Passes are never sent: some engines refuse them, and all take the next move with its colour.
    Move chooseMove(const GameRecord& soFar, const GameState& state, Random& /*random*/) override {
        const auto colour = [](std::size_t ply) { return ply % 2 == 0 ? "black" : "white"; };
        for (; known_ < soFar.moves.size(); ++known_) {
            if (const Move move = soFar.moves[known_]; !move.isPass()) {
                demand(QString("play %1 %2")
                           .arg(colour(known_), QString::fromStdString(nameOf(move))));
            }
        }
        return legalMoveIn(demand(QString("genmove %1").arg(colour(known_++))), state);
    }

private:
    /// The first line of the reply, with its `=` or `?`.
    QString ask(const QString& command) {
        engine().send(command);
        QString reply;
        while (!reply.startsWith('=') && !reply.startsWith('?')) {
            reply = engine().readLine();
        }
        while (!engine().readLine().isEmpty()) {
        }
        return reply;
    }

    QString demand(const QString& command) {
        const QString reply = ask(command);
        if (reply.startsWith('?')) {
            engine().forfeit(tr("it refused “%1”: %2").arg(command, reply.mid(1, 60).trimmed()));
        }
        return reply.mid(1);
    }

    /// The moves that the engine has on its board.
    std::size_t known_ = 0;
};

class NboardPlayer final : public OutsidePlayer {
public:
    using OutsidePlayer::OutsidePlayer;

    void beginGame(const GameRecord& opening, Random& /*random*/) override {
        constexpr int usualDepth = 10;
        if (engine().ensureRunning()) {
            engine().send("nboard 2");
        }
        engine().send(QString("set depth %1").arg(limits().depth.value_or(usualDepth)));
        engine().send("set game " + QString::fromStdString(writeGgf(opening)).trimmed());
        known_ = opening.moves.size();
        // Starting up is not thinking, so it is waited for here.
        engine().send(QString("ping %1").arg(++pings_));
        while (engine().readLine() != QString("pong %1").arg(pings_)) {
        }
    }

    /// The engine does not play its own move, and is sent it with the others.
    Move chooseMove(const GameRecord& soFar, const GameState& state, Random& /*random*/) override {
        for (; known_ < soFar.moves.size(); ++known_) {
            engine().send("move " + nboardMove(soFar.moves[known_]));
        }
        engine().send("go");
        QString line;
        while (!line.startsWith("===")) {
            line = engine().readLine();
        }
        return legalMoveIn(line.mid(3), state);
    }

private:
    std::size_t known_ = 0;
    int pings_ = 0;
};

} // namespace

std::unique_ptr<MatchPlayer> makeOutsidePlayer(const QString& name, const ThinkingLimits& limits,
                                               std::chrono::milliseconds patience) {
    const QString command = name.section(':', 1);
    if (name.startsWith("gtp:")) {
        return std::make_unique<GtpPlayer>(command, limits, patience);
    }
    return name.startsWith("nboard:") ? std::make_unique<NboardPlayer>(command, limits, patience)
                                      : nullptr;
}

} // namespace flipside
