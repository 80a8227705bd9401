#pragma once

#include "model/session/session.h"

#include <QCoreApplication>
#include <QString>

namespace flipside {

class SquareSet;

/// Puts the model's facts into words, for the window and the terminal alike.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString move(Move move);
    /// "c3, d3, c4".
    static QString squares(SquareSet squares);
    static QString moveCount(int moves);
    /// YWF's are Black and White, because its own Bad and Good read as judgements.
    static QString side(const Game& game, Side side);
    /// Makes them Bad and Good, as scripts know them. For the start of a program.
    static void nameSidesForScripts() { isForScripts = true; }
    /// The name in the record, or else the side's.
    static QString person(const Session& session, Side side);
    /// The computer's name or the one in the record; the side's if there is none, or both have the
    /// same.
    static QString player(const Session& session, Side side);

    /// For a file: a game in play gets its players' names from its seats.
    static GameInfo info(const Session& session);

    /// The cause alone: "that square is taken".
    static QString cause(Refusal refusal);
    /// A whole sentence about a refused move.
    static QString refusal(Move move, Refusal refusal);

    /// Whose turn it is, in a game that is not over.
    static QString turn(const Session& session);
    /// Where the token is, in a game that has one.
    static QString token(const Session& session);
    /// That a side has passed.
    static QString pass(const Session& session, Side passer);
    /// The winner, the score and the number of moves of a game that is over.
    static QString result(const Session& session);

private:
    static QString verdict(const Session& session, std::optional<Side> winner);

    static inline bool isForScripts = false;
};

} // namespace flipside
