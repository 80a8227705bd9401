#include "model/base/move.h"

#include "model/base/ascii.h"

namespace flipside {

std::string nameOf(Move move) {
    if (move.isPass()) {
        return "pass";
    }
    const Square square = move.square();
    return static_cast<char>('a' + square.column) + std::to_string(square.row + 1);
}

std::optional<Move> parseMove(std::string_view text) {
    if (ascii::equalIgnoringCase(text, "pass")) {
        return Move::pass();
    }
    if (text.size() < 2 || text.size() > 3 || !ascii::isLetter(text[0])) {
        return std::nullopt;
    }
    const auto row = ascii::toNumber<int>(text.substr(1));
    if (!row || *row < 1) {
        return std::nullopt;
    }
    return Square{ascii::lower(text[0]) - 'a', *row - 1};
}

} // namespace flipside
