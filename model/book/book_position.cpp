#include "model/book/book_position.h"

#include <algorithm>

namespace flipside {
namespace {

/// Swaps the squares of `mask` with those that are `shift` higher.
constexpr std::uint64_t swapped(std::uint64_t bits, std::uint64_t mask, int shift) {
    const std::uint64_t differing = (bits ^ bits >> shift) & mask;
    return bits ^ differing ^ differing << shift;
}

constexpr std::uint64_t transposed(std::uint64_t bits) {
    bits = swapped(bits, 0x00aa00aa00aa00aa, 7);
    bits = swapped(bits, 0x0000cccc0000cccc, 14);
    return swapped(bits, 0x00000000f0f0f0f0, 28);
}

} // namespace

BookPosition BookPosition::of(const Board& board) {
    return {Grid<8>::squaresWith(board, pieceOf(board.sideToMove)),
            Grid<8>::squaresWith(board, pieceOf(other(board.sideToMove)))};
}

CellList<8> BookPosition::moves() const {
    return Grid<8>::cells(Flanking<8>::origins(own, theirs) & ~(own | theirs));
}

BookPosition BookPosition::after(Cell move) const {
    const std::uint64_t flipped = Flanking<8>::flanked(move, own, theirs);
    return {theirs ^ flipped, own | flipped | Grid<8>::bit(move)};
}

BookPosition BookPosition::canonical() const {
    // Two mirrors, taken in turn, pass through all eight images.
    BookPosition least = *this;
    BookPosition image = *this;
    for (int turn = 0; turn < 4; ++turn) {
        image = {transposed(image.own), transposed(image.theirs)};
        least = std::min(least, image);
        image = {__builtin_bswap64(image.own), __builtin_bswap64(image.theirs)};
        least = std::min(least, image);
    }
    return least;
}

} // namespace flipside
