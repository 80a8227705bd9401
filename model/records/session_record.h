#pragma once

#include "model/records/game_record.h"
#include "model/session/session.h"

#include <functional>

namespace flipside {

/// The game with all that is needed to go on with it: who plays, the cursor, and the way of Redo.
GameRecord progressRecordOf(const Session& session, const GameInfo& info);

/// Whether the record says who plays, as those of `progressRecordOf` do.
bool isProgressRecord(const GameRecord& record);

/// The side of the one person in a game against the computer, as a progress record says.
std::optional<Side> lonePersonIn(const GameRecord& record);
/// Whether it is a game that was played here, and did not come from a file.
bool isPlayedHere(const GameRecord& record);
/// Makes a game that was played here keep the names in its info. Else they follow from its seats.
void fixNames(GameRecord& record);
/// Whether a property tells how to go on with a game, and so belongs to one session alone.
bool isProgressProperty(std::string_view key);

/// Says who is meant by an id in a file. A person takes the seat of anyone who is not found.
using FindPlayer = std::function<std::optional<PlayerSpec>(std::string_view id)>;

/// Goes on from a progress record. Any other record is opened at the end of its main line.
Session sessionOf(const GameRecord& record, const FindPlayer& findPlayer);

} // namespace flipside
