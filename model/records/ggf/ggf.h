#pragma once

#include "model/records/property_scanner.h"
#include "model/records/record_builder.h"

namespace flipside {

/// What Edax writes as the result of a game that is not over.
inline constexpr double ggfNoResult = -127;

/// Reads the rest of the game whose properties the scanner has just read.
ReadGame readGgfGame(PropertyScanner& scanner, const PropertyNode& node);
/// The main line, on one line of text.
std::string writeGgf(const GameRecord& record);

} // namespace flipside
