#pragma once

#include "model/records/record_builder.h"

namespace flipside {

/// Where the first `[Tag "value"]` line starts, or npos.
std::size_t findPgnTag(std::string_view text);

void readPgn(std::string_view text, const GameSink& sink);
/// The main line.
std::string writePgn(const GameRecord& record);

} // namespace flipside
