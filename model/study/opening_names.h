#pragma once

#include "model/session/session.h"

#include <span>
#include <string_view>

namespace flipside {

struct GameRecord;

struct NamedOpening {
    std::string_view name;
    /// One way to reach it, starting with f5.
    std::string_view moves;
};

std::span<const NamedOpening> namedOpenings();

/// Of just this position of 8x8 Reversi. Empty if it has none.
std::string_view nameOfOpening(const Board& board);

/// The name of the last position on the way to the cursor that has one, whichever way up it lies
/// and however it was reached. Empty if none has, and in games without opening theory.
std::string_view openingName(const Session& session);

/// The same for the main line of a record.
std::string_view openingName(const GameRecord& record);

} // namespace flipside
