#pragma once

#include "model/strategies/opponent.h"

#include <QCoreApplication>
#include <QString>

namespace flipside {

/// How a computer player is introduced to people.
struct Persona {
    Q_DECLARE_TR_FUNCTIONS(Persona)

public:
    static Persona of(Opponent opponent);

    QString name;
    /// Its level, or its kind of play in a word.
    QString rank;
    /// A line on how it plays.
    QString style;
    /// The name of its picture among the faces.
    QString face;
};

} // namespace flipside
