#pragma once

#include "model/games/game.h"
#include "model/search/search_request.h"

#include <string>

namespace flipside {

/// One position of a training game, and the move that left it.
struct Ply {
    enum class Kind : std::uint8_t {
        /// A random move of the opening. It has no score.
        Opening,
        Best,
        /// A random move, so the rest of the game says nothing about this position.
        Exploratory,
        /// The game ended or was cut off here, with this score, and there is no move.
        End,
    };

    Cell move = passCell;
    Kind kind = Kind::End;
    /// What the search found, for the side to move.
    std::int16_t score = 0;

    bool operator==(const Ply&) const = default;
};

/// Whole games, one after another.
using Shard = std::vector<Ply>;

/// Has the game play itself, with `request` for every search.
Shard playShard(const Game& game, const SearchRequest& request, int games, std::uint64_t seed);

/// The training target of each ply, by TD(λ): its search score, blended with the later ones. Later
/// searches saw further, but through moves that may have been mistakes.
std::vector<float> targetsOf(const Shard& shard);

std::string writeShard(const Shard& shard);
/// Throws BadTrainingFile.
Shard readShard(std::string_view bytes);

} // namespace flipside
