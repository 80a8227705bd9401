#include "model/base/board.h"

#include <algorithm>
#include <span>

namespace flipside {
namespace {

constexpr std::string_view pieceLetters = "-XOG";

}

int Board::count(Piece piece) const {
    return static_cast<int>(std::ranges::count(std::span(pieces).first(size * size), piece));
}

std::vector<Square> Board::squares() const {
    std::vector<Square> all;
    all.reserve(size * size);
    for (int index = 0; index < size * size; ++index) {
        all.push_back({index % size, index / size});
    }
    return all;
}

std::array<Square, 4> cornersOf(const Board& board) {
    const int last = board.size - 1;
    return {{{0, 0}, {last, last}, {last, 0}, {0, last}}};
}

char letterOf(Piece piece) {
    return pieceLetters[static_cast<std::size_t>(piece)];
}

std::string flatString(const Board& board) {
    std::string letters;
    for (const Square square : board.squares()) {
        letters += letterOf(board[square]);
    }
    return letters;
}

std::optional<Board> parseFlatBoard(std::string_view letters, Side sideToMove) {
    Board board{.sideToMove = sideToMove};
    int count = 0;
    for (const char letter : letters) {
        if (letter == ' ') {
            continue;
        }
        const std::size_t piece = pieceLetters.find(letter);
        if (piece == std::string_view::npos || count == std::ssize(board.pieces)) {
            return std::nullopt;
        }
        board.pieces[count++] = static_cast<Piece>(piece);
    }
    while (board.size * board.size < count) {
        ++board.size;
    }
    return count > 0 && board.size * board.size == count ? std::optional(board) : std::nullopt;
}

} // namespace flipside
