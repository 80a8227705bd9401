#pragma once

#include "model/records/record_builder.h"

namespace flipside {

/// The version of Flipside's own properties, which all start with FS.
inline constexpr int sgfVersion = 1;

void readSgf(std::string_view text, const GameSink& sink);
std::string writeSgf(const GameRecord& record);

} // namespace flipside
