#pragma once

#include "controller/core/terminal/console.h"

#include <QCoreApplication>

namespace flipside {

class Session;
struct Square;

/// A position as lines of text. A script reads its letters, so only a terminal gets marks on them.
class TerminalBoard {
    Q_DECLARE_TR_FUNCTIONS(TerminalBoard)

public:
    TerminalBoard(const Session& session, Console console) : session_(session), console_(console) {}

    /// The squares, the counts and the token.
    QString text() const { return squares() + counts() + token(); }
    /// What the marks mean.
    QString legend() const;

private:
    QString squares() const;
    QString cell(Square square) const;
    QString counts() const;
    QString token() const;

    const Session& session_;
    Console console_;
};

} // namespace flipside
