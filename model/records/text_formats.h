#pragma once

#include "model/records/record_builder.h"

namespace flipside {

/// Gives decoded text to the reader of its format.
void readText(std::string_view text, const Game& assumed, const GameSink& sink);

} // namespace flipside
