#include "model/records/transcript/board_string.h"

#include "model/base/ascii.h"
#include "model/catalog/game_list.h"
#include "model/records/notation.h"

#include <utility>

namespace flipside {
namespace {

constexpr std::string_view tokenLabel = "token:";

bool isAllSquares(std::string_view word) {
    return !word.empty() &&
           std::ranges::all_of(word, [](char letter) { return pieceWritten(letter).has_value(); });
}

std::string_view takeBoardWord(std::string_view& text) {
    constexpr std::string_view separators = " \t,;\"";
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(word.size());
    return word;
}

} // namespace

std::optional<Piece> pieceWritten(char letter) {
    switch (ascii::lower(letter)) {
    case 'x':
    case '*':
    case 'b':
        return Piece::Black;
    case 'o':
    case 'w':
        return Piece::White;
    case 'g':
        return Piece::Grey;
    case '-':
    case '.':
    case '_':
        return Piece::Empty;
    default:
        return std::nullopt;
    }
}

std::optional<Board> readSquares(std::string_view letters, Side sideToMove) {
    std::string flat;
    for (const char letter : letters) {
        const auto piece = pieceWritten(letter);
        if (piece) {
            flat += letterOf(*piece);
        } else if (!ascii::isSpace(letter)) {
            return std::nullopt;
        }
    }
    return parseFlatBoard(flat, sideToMove);
}

std::optional<BoardLine> readBoardLine(std::string_view line) {
    std::string letters(takeBoardWord(line));
    if (!isAllSquares(letters)) {
        return std::nullopt;
    }
    // The rows may be written apart, and the side may follow them with no space.
    const std::size_t width = letters.size();
    for (std::string_view rest = line; width <= Board::maxSize && letters.size() < width * width;
         line = rest) {
        const std::string_view row = takeBoardWord(rest);
        if (row.size() != width || !isAllSquares(row)) {
            break;
        }
        letters += row;
    }
    std::optional<Side> side;
    auto board = readSquares(letters);
    if (!board) {
        side = readSide(letters.substr(letters.size() - 1));
        board = side ? readSquares(letters.substr(0, letters.size() - 1)) : std::nullopt;
    }
    if (!board || !gameFor(*board)) {
        return std::nullopt;
    }

    if (std::string_view rest = line; !side) {
        const std::string_view word = takeBoardWord(rest);
        if (readSide(word) && !ascii::isDigit(word.front())) {
            side = readSide(word);
            line = rest;
        }
    }
    std::string_view rest = line;
    if (const std::string_view word = takeBoardWord(rest); word.starts_with(tokenLabel)) {
        board->token = readSide(word.substr(tokenLabel.size()));
        line = rest;
    }
    // A rule of dashes and stars under a title is no board.
    const bool isRule = letters.find_first_not_of("-*._") == std::string::npos ||
                        std::ranges::count(letters, letters.front()) == std::ssize(letters);
    if (!side && isRule) {
        return std::nullopt;
    }
    board->sideToMove = side == Side::White ? Side::White : Side::Black;
    return BoardLine{*board, side.has_value(), line};
}

std::optional<Board> readFenBoard(std::string_view text) {
    constexpr std::size_t width = 8;
    constexpr std::size_t longest = width * (width + 1);
    const std::size_t space = text.find(' ');
    if (space > longest) {
        return std::nullopt;
    }
    std::string flat;
    std::string row;
    for (const char letter : std::string(text.substr(0, space)) + '/') {
        if (letter == '/' && row.size() == width) {
            flat.insert(0, std::exchange(row, {}));
        } else if (letter == 'p' || letter == 'P') {
            row += letter == 'p' ? 'X' : 'O';
        } else if (ascii::isDigit(letter)) {
            row.append(letter - '0', '-');
        } else {
            return std::nullopt;
        }
    }
    const auto side = readSide(text.substr(space + 1, 1));
    return side ? parseFlatBoard(flat, *side) : std::nullopt;
}

const Game* gameFor(const Board& board) {
    const auto games = allGames();
    const auto found =
        std::ranges::find_if(games, [&](const Game* game) { return game->allows(board); });
    return found == games.end() ? nullptr : *found;
}

std::string writeBoardString(const Board& board) {
    std::string text = flatString(board) + ' ' + letterOf(pieceOf(board.sideToMove));
    if (board.token) {
        text.append(" ").append(tokenLabel) += letterOf(pieceOf(*board.token));
    }
    return text + ';';
}

} // namespace flipside
