#pragma once

#include "model/records/game_record.h"
#include "model/session/session.h"

#include <functional>

namespace flipside {

/// The game with all that is needed to go on with it: who plays, the cursor, and the way of Redo.
GameRecord progressRecordOf(const Session& session, const GameInfo& info);

/// Whether the record says who plays, as those of `progressRecordOf` do.
bool isProgressRecord(const GameRecord& record);

/// Says who is meant by an id in a file. A person takes the seat of anyone who is not found.
using FindPlayer = std::function<std::optional<PlayerSpec>(std::string_view id)>;

/// Goes on from a progress record. Any other record is opened at the end of its main line.
Session sessionOf(const GameRecord& record, const FindPlayer& findPlayer);

} // namespace flipside
