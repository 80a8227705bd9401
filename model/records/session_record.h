#pragma once

#include "model/records/game_record.h"
#include "model/session/session.h"

namespace flipside {

/// The game with all that is needed to go on with it: who plays, the cursor, and the way of Redo.
GameRecord progressRecordOf(const Session& session, const GameInfo& info);

/// Goes on from a progress record. Any other record is opened at the end of its main line.
Session sessionOf(const GameRecord& record);

} // namespace flipside
