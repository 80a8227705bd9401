#pragma once

#include "controller/core/terminal/shared_options.h"
#include "model/search/hash_table.h"

#include <QTextStream>

#include <map>

namespace flipside {

/// Flipside as an engine that speaks GTP. Its words are the protocol's, and are never translated.
class GtpEngine {
public:
    explicit GtpEngine(const SharedOptions& options);

    /// Until `quit` or the end of the input.
    void run(QTextStream& in, QTextStream& out);

private:
    struct Failure {
        QString message;
    };
    /// Gets the arguments and returns the reply, or throws Failure.
    using Handler = std::function<QString(const QStringList&)>;

    void addAdministration();
    void addSetUp();
    void addPlay();
    QString reply(const QString& line);

    const GameState& state() const { return *history_.back(); }
    void restart(const Game* game, const char* failure);
    /// The position in which a side moves: this one, or the next if a forced pass was left out.
    StatePtr stateFor(Side side) const;
    QString play(const QStringList& arguments);
    QString generateMove(const QStringList& arguments, bool playsIt);
    QString finalScore() const;

    std::map<QString, Handler> handlers_;
    const Game* game_;
    Random random_;
    PlayerSpec opponent_;
    ThinkingLimits limits_;
    /// What each side's clock allows for its next move.
    PerSide<std::optional<std::chrono::milliseconds>> allowances_;
    /// One for each command that `undo` can take back.
    std::vector<StatePtr> history_;
    HashTable table_;
    bool hasQuit_ = false;
};

} // namespace flipside
