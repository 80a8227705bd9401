#pragma once

#include "model/base/board.h"
#include "model/library/game_summary.h"
#include "model/session/annotation.h"

namespace flipside {

class Game;

struct CollectionInfo {
    CollectionId id = myGames;
    /// Empty for My Games, which is called so in the player's language.
    std::string name;
    int games = 0;

    bool operator==(const CollectionInfo&) const = default;
};

/// What a list shows of a game.
struct LibraryRow {
    GameSummary summary;
    const Game* game = nullptr;
    /// With the result that is stated, or else that of the board.
    GameInfo info;
    std::string opening;
    Board lastBoard;
    /// The side of the player whose library it is.
    std::optional<Side> ownSide;
};

LibraryRow rowOf(const GameRecord& record);

} // namespace flipside
