#pragma once

#include "controller/core/engines/ggf_clock.h"
#include "controller/core/terminal/shared_options.h"
#include "model/search/hash_table.h"

#include <QElapsedTimer>
#include <QTextStream>

namespace flipside {

struct SearchResult;

/// Flipside as an engine that speaks the NBoard protocol, version 2.
class NboardEngine {
public:
    NboardEngine(const SharedOptions& options, QTextStream& out);

    /// Until `quit` or the end of the input. Commands are obeyed in order, but a `ping` or a `quit`
    /// that is waiting cuts every search before it short.
    void run(QTextStream& in);

private:
    void obey(const QString& line, const std::stop_token& stop);
    void setGame(const QString& ggf);
    void play(const QString& text);
    void advance(Move move, GgfClock::Time taken);
    /// The user's limits, cut to what the clock allows.
    ThinkingLimits limitsOnTheClock() const;
    SearchResult chooseMove(const std::stop_token& stop);
    void go(const std::stop_token& stop);
    void hint(int count, const std::stop_token& stop);
    void analyze(const std::stop_token& stop);
    void say(const QString& line) { out_ << line << Qt::endl; }
    QString secondsThought() const;
    const GameState& state() const { return *states_.back(); }

    QTextStream& out_;
    const Game* game_;
    /// The start, and the position after each move or pass. Empty after a game or a move that could
    /// not be followed, so that no answer is about the wrong board.
    std::vector<StatePtr> states_;
    std::vector<Move> moves_;
    GgfClock clock_;
    /// Since the command in hand was taken up.
    QElapsedTimer thinking_;
    /// What `go` took in this position, for a controller that leaves it out of `move`.
    GgfClock::Time thought_{};
    Random random_;
    PlayerSpec opponent_;
    ThinkingLimits limits_;
    HashTable table_;
};

/// "F5", or "PA" for a pass.
QString nboardMove(Move move);

} // namespace flipside
