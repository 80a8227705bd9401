#include "model/records/transcript/printed_board.h"

#include "model/base/ascii.h"
#include "model/records/transcript/board_string.h"
#include "model/records/transcript/drawn_board.h"

namespace flipside {
namespace {

/// Takes a word off the front of a line, if it is the one given.
bool takePrintedWord(std::string_view& line, std::string_view word) {
    const std::string_view rest = ascii::trimmed(line);
    const bool isThere =
        rest.starts_with(word) && (rest.size() == word.size() || ascii::isSpace(rest[word.size()]));
    line = isThere ? rest.substr(word.size()) : line;
    return isThere;
}

/// Takes a row's numbers and at most `width` squares off a line, and leaves the remark.
std::string takePrintedRow(std::string_view& line, int number, int width) {
    const std::string label = std::to_string(number);
    std::string letters;
    line.remove_prefix(std::min(line.find_first_not_of("> \t"), line.size()));
    if (!takePrintedWord(line, label)) {
        return letters;
    }
    for (line = ascii::trimmed(line); std::ssize(letters) < width; line = ascii::trimmed(line)) {
        const std::string_view letter = line.substr(0, 1);
        const bool isLegalMark = letter == "+";
        if (letter.empty() || !(isLegalMark || pieceWritten(letter.front())) ||
            !takePrintedWord(line, letter)) {
            break;
        }
        letters += isLegalMark ? "-" : letter;
    }
    takePrintedWord(line, label);
    return letters;
}

bool leadsTo(const NumberGrid& history, const Board& board) {
    RecordBuilder builder(*history.game, history.start);
    history.playIn(builder, 0);
    const Board end = builder.state()->board();
    return history.badRow.empty() && !builder.isBroken() && end.pieces == board.pieces &&
           (end.sideToMove == board.sideToMove || builder.isOver() || builder.state()->mustPass());
}

} // namespace

std::optional<PrintedBoard> takePrintedBoard(std::string_view line, LineReader& following) {
    constexpr int smallest = 4;
    std::string letters = takePrintedRow(line, 1, Board::maxSize);
    const int width = static_cast<int>(letters.size());
    if (width < smallest) {
        return std::nullopt;
    }
    std::optional<Side> side;
    std::string history;
    const auto readRemark = [&](std::string_view remark) {
        const std::size_t bar = std::min(remark.find('|'), remark.size());
        side = side ? side : sideAnnouncedIn(ascii::trimmed(remark.substr(0, bar)));
        history.append(remark.substr(bar, remark.rfind('|') + 1 - bar)) += '\n';
    };
    readRemark(line);
    LineReader ahead = following;
    for (int number = 2, lines = 0; number <= width; ++lines) {
        if (ahead.atEnd() || lines > 2 * width) {
            return std::nullopt;
        }
        const std::string folded = foldToAscii(ahead.next());
        if (std::string_view rest = ascii::trimmed(folded); !rest.empty()) {
            const std::string row = takePrintedRow(rest, number++, width);
            if (std::ssize(row) != width) {
                return std::nullopt;
            }
            letters += row;
            readRemark(rest);
        }
    }
    const auto board = readSquares(letters, side.value_or(Side::Black));
    const Game* game = gameFor(*board);
    if (!game) {
        return std::nullopt;
    }
    following = ahead;
    LineReader rows(history);
    const std::string_view top = rows.next();
    auto grid = takeNumberGrid(top, rows);
    return PrintedBoard{*board, side || game->setUp(*board)->isOver(),
                        grid && leadsTo(*grid, *board) ? std::move(grid) : std::nullopt};
}

} // namespace flipside
