#pragma once

#include "model/records/property_scanner.h"
#include "model/records/record_builder.h"

namespace flipside {

/// The version of Flipside's own properties, which all start with FS.
inline constexpr int sgfVersion = 1;

/// Either "f5" or "fe", with the first row at the top in both.
std::optional<Move> readSgfMove(std::string_view text);

/// Reads the rest of the game whose root the scanner has just read.
ReadGame readSgfGame(PropertyScanner& scanner, PropertyNode root);
void readSgf(std::string_view text, const GameSink& sink);
std::string writeSgf(const GameRecord& record);

} // namespace flipside
