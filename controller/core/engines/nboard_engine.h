#pragma once

#include "controller/core/terminal/shared_options.h"
#include "model/search/hash_table.h"

#include <QTextStream>

namespace flipside {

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
    void go(const std::stop_token& stop);
    void hint(int count, const std::stop_token& stop);
    void say(const QString& line) { out_ << line << Qt::endl; }

    QTextStream& out_;
    const Game* game_;
    /// Null after a game or a move that could not be followed, so that no answer is about the wrong
    /// board.
    StatePtr state_;
    Random random_;
    PlayerSpec opponent_;
    ThinkingLimits limits_;
    HashTable table_;
};

/// "F5", or "PA" for a pass.
QString nboardMove(Move move);

} // namespace flipside
