#pragma once

#include "controller/core/library/store/stored_game.h"

namespace flipside {

class Library;

/// Of each kind of game, the player's latest in My Games, if it is still to be finished.
std::vector<StoredGame> gamesInProgress(Library& library);

struct AccuracyPoint {
    int percent = 0;
    std::string date;
    bool isHelped = false;
};

/// The player's latest reviewed games of one kind in My Games, the oldest first.
std::vector<AccuracyPoint> latestAccuracies(Library& library, const Game& game, std::size_t most);

} // namespace flipside
