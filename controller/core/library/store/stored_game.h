#pragma once

#include "model/library/game_summary.h"
#include "model/library/reviewed_game.h"

namespace flipside {

struct StoredGame {
    GameId id = 0;
    CollectionId collection = myGames;
    bool isDeleted = false;
    std::string sgf;
    GameRecord record;
    /// Empty until a bulk review has been through it.
    std::optional<FaultsByMove> faults;
};

/// What is legal of the first game. Its `game` is null if nothing is.
GameRecord recordIn(std::string_view sgf);

} // namespace flipside
