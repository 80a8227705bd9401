#pragma once

#include "model/records/record_builder.h"

namespace flipside {

/// The bytes of the name files that go with a file of games; empty where one is missing.
struct WthorNames {
    std::string players;
    std::string tournaments;
};

/// WTHOR has no signature, but its header opens with a date that no text does.
bool isWthor(std::string_view bytes);

/// Returns what is wrong with the file as a whole, if anything.
std::optional<Problem> readWthor(std::string_view bytes, const WthorNames& names,
                                 const GameSink& sink, const std::string& charset = {});

} // namespace flipside
