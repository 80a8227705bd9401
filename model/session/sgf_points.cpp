#include "model/session/sgf_points.h"

#include "model/base/ascii.h"

namespace flipside {

std::string sgfSquare(Square square) {
    return {static_cast<char>('a' + square.column), static_cast<char>('a' + square.row)};
}

std::optional<Square> readSgfSquare(std::string_view text) {
    if (const auto move = parseMove(text); move && !move->isPass()) {
        return move->square();
    }
    if (text.size() != 2 || !ascii::isLetter(text[0]) || !ascii::isLetter(text[1])) {
        return std::nullopt;
    }
    return Square{ascii::lower(text[0]) - 'a', ascii::lower(text[1]) - 'a'};
}

} // namespace flipside
