#pragma once

#include "model/training/openings/own_repertoire.h"

#include <QCoreApplication>

namespace flipside {

class Game;

/// Words on the opening book and the player's repertoire.
class OpeningWording {
    Q_DECLARE_TR_FUNCTIONS(OpeningWording)

public:
    /// Where each side left the book. Empty if there is nothing to say.
    static QString bookExits(const Game& game, const GameTree& tree, NodeId end);
    static QString departure(const OwnRepertoire& repertoire, const OwnRepertoire::Departure& left);
    /// "Your repertoire for Black".
    static QString repertoire(Side side);
};

} // namespace flipside
