#pragma once

#include "controller/core/terminal/shared_options.h"
#include "model/search/hash_table.h"
#include "model/session/session.h"

#include <QTextStream>

namespace flipside {

/// Games played by typing, one after another, until the person stops or the input ends.
class TerminalGame {
    Q_DECLARE_TR_FUNCTIONS(TerminalGame)

public:
    TerminalGame(const SharedOptions& options, QTextStream& in, QTextStream& out);

    void run();

private:
    /// Trimmed and in lower case. Empty once the person has typed "end" or the input has ended.
    std::optional<QString> ask(const QString& question);
    std::optional<Seats> chooseSeats();

    /// These return false when the person has left.
    bool playToEnd(Session& session);
    bool takeTurn(Session& session);
    /// Also returns true if the person takes the last move back instead.
    bool askToGoOn(Session& session);

    /// True if the game changed.
    bool obey(Session& session, const QString& words);
    void moveForComputer(Session& session);
    void draw(const Session& session);

    SharedOptions given_;
    GameOptions options_;
    QTextStream& in_;
    QTextStream& out_;
    Random random_;
    HashTable table_;
};

} // namespace flipside
