#pragma once

#include "model/base/move.h"
#include "model/base/side.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace flipside {

enum class Piece : std::uint8_t { Empty, Black, White, Grey };

constexpr Piece pieceOf(Side side) {
    return side == Side::Black ? Piece::Black : Piece::White;
}

/// What one would see on the table, in any game. It knows no rules.
struct Board {
    static constexpr int maxSize = 10;

    int size = 0;
    Side sideToMove = Side::Black;
    /// The side on which the token stands; empty in the centre, and in games without one.
    std::optional<Side> token;
    /// Row by row, `size` to a row.
    std::array<Piece, maxSize * maxSize> pieces{};

    bool contains(Square square) const {
        return square.column >= 0 && square.column < size && square.row >= 0 && square.row < size;
    }
    int columns() const { return size; }
    int rows() const { return size; }
    int indexOf(Square square) const { return square.row * size + square.column; }
    Piece& operator[](Square square) { return pieces[indexOf(square)]; }
    Piece operator[](Square square) const { return pieces[indexOf(square)]; }

    int count(Piece piece) const;
    std::vector<Square> squares() const;

    bool operator==(const Board&) const = default;
};

/// Opposite corners come together, as a handicap gives them.
std::array<Square, 4> cornersOf(const Board& board);

/// `X` black, `O` white, `G` grey, `-` empty.
char letterOf(Piece piece);

/// The letters of all squares, row by row.
std::string flatString(const Board& board);

/// The reverse of flatString; spaces are skipped. Empty unless the letters fill a square board.
std::optional<Board> parseFlatBoard(std::string_view letters, Side sideToMove = Side::Black);

} // namespace flipside
