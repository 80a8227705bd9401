#pragma once

#include "model/records/game_record.h"
#include "model/records/property_scanner.h"

/// What is said of a whole game as SGF's game-info properties, and back.
namespace flipside {

/// Holds "Name:value" for each tag that no property of SGF's own can hold, or not all of.
inline constexpr std::string_view sgfTagsKey = "FSI";

bool isGameInfo(std::string_view key);

/// Moves a node's game info into `info`. What contradicts that stays in the node.
void takeGameInfo(PropertyNode& node, GameInfo& info);
std::vector<Property> gameInfoOf(const GameRecord& record);

} // namespace flipside
