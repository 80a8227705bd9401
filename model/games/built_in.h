#pragma once

#include <string_view>

namespace flipside {

/// The weights and the balanced openings, as part of the program: they cannot go missing, and are
/// not read from disk until they are used.
std::string_view builtInReversiWeights();
std::string_view builtInYwfWeights();
std::string_view builtInOpenings();

} // namespace flipside
