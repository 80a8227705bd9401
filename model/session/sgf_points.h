#pragma once

#include "model/base/move.h"

#include <string>
#include <string_view>

namespace flipside {

/// Two letters, as SGF's specification has it, and the only form that suits every board size.
std::string sgfSquare(Square square);
/// Either "f5" or "fe", with the first row at the top in both. It may lie off any given board.
std::optional<Square> readSgfSquare(std::string_view text);

} // namespace flipside
