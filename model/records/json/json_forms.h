#pragma once

#include "model/records/json/json_value.h"
#include "model/records/record_builder.h"

/// Each reader gives the games in one JSON object, or none if the object is not of its form.
/// `offset` is where the object starts.
namespace flipside {

std::vector<ReadGame> readOthelloQuest(JsonValue object, std::size_t offset);
std::vector<ReadGame> readEOthello(JsonValue object, std::size_t offset);
/// A board that was edited during the game starts another game.
std::vector<ReadGame> readEgaroucid(JsonValue object, std::size_t offset);

/// Plays a move, a run of moves, or a list of either.
void playJsonMoves(RecordBuilder& builder, JsonValue moves, std::size_t offset);

/// These leave out what is not given.
void addJsonTag(GameInfo& info, const char* name, JsonValue value);
void addJsonRating(GameInfo& info, Side side, JsonValue rating);

} // namespace flipside
