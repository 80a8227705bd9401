#pragma once

#include "model/coach/claim.h"
#include "model/coach/explanation.h"

#include <QCoreApplication>

namespace flipside {

class Game;

/// Puts one statement about one line into a sentence. The patterns have named blanks, so that a
/// translator sees what each one holds.
class ClaimWording {
    Q_DECLARE_TR_FUNCTIONS(ClaimWording)

public:
    /// `side` is the one that the claim favours.
    ClaimWording(const Game& game, Side side, const Future& line, const Statement& statement)
        : game_(game), side_(side), line_(line), statement_(statement) {}

    QString sentence() const;

private:
    QString fill(const QString& pattern) const;
    QString blank(const QString& name) const;
    QString subject() const;
    QString merit() const;
    QString then() const;
    static QString joined(QStringList names);

    const Game& game_;
    Side side_;
    const Future& line_;
    const Statement& statement_;
};

/// In English, and so still to be translated.
const char* patternOf(Fact fact);

} // namespace flipside
