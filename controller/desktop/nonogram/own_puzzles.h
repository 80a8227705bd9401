#pragma once

#include "model/nonogram/puzzle.h"

#include <QCoreApplication>

namespace flipside {

/// The pictures that come with Flipside.
class OwnPuzzles {
    Q_DECLARE_TR_FUNCTIONS(OwnPuzzles)

public:
    /// The smallest first, with their titles in the player's language.
    static std::vector<Puzzle> all();
};

} // namespace flipside
