#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace flipside {

/// Counted from 0, with a1 at the top left.
struct Square {
    int column = 0;
    int row = 0;

    auto operator<=>(const Square&) const = default;
};

/// A square or a pass. What stands on the square tells the rules what kind of move it is.
class Move {
public:
    constexpr Move() = default;
    constexpr Move(Square square)
        : column_(static_cast<std::uint8_t>(square.column)),
          row_(static_cast<std::uint8_t>(square.row)) {}

    static constexpr Move pass() { return {}; }

    constexpr bool isPass() const { return column_ == noColumn; }
    constexpr Square square() const { return {column_, row_}; }

    auto operator<=>(const Move&) const = default;

private:
    static constexpr std::uint8_t noColumn = 255;

    std::uint8_t column_ = noColumn;
    std::uint8_t row_ = 0;
};

/// "f5", "j10" or "pass".
std::string nameOf(Move move);

/// Reads what nameOf writes, in any case. The square may lie off any given board.
std::optional<Move> parseMove(std::string_view text);

} // namespace flipside
