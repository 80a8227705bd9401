#pragma once

#include "model/records/game_record.h"

namespace flipside {

/// Whether a record has all of another's main line, as one of its own lines or the start of one.
bool holdsMainLineOf(const GameRecord& record, const GameRecord& other);

/// One record, with the variations, comments and review that only the other has. Both must begin
/// from the same position. It keeps its own info, main line and progress.
GameRecord merged(const GameRecord& record, const GameRecord& other);

} // namespace flipside
