#pragma once

#include "model/records/property_scanner.h"
#include "model/records/record_builder.h"

namespace flipside {

/// GGF opens just as SGF does. This tells them apart by a game's first properties.
bool isGgf(const PropertyNode& root);

/// Reads the rest of the game whose properties the scanner has just read.
ReadGame readGgfGame(PropertyScanner& scanner, const PropertyNode& node);
void readGgf(std::string_view text, const GameSink& sink);
/// The main line, on one line of text.
std::string writeGgf(const GameRecord& record);

} // namespace flipside
