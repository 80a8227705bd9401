#include "model/records/transcript/board_notations.h"

#include "model/base/ascii.h"
#include "model/records/notation.h"
#include "model/records/transcript/board_string.h"
#include "model/records/transcript/drawn_board.h"
#include "model/records/transcript/move_words.h"

#include <utility>

namespace flipside {
namespace {

constexpr std::size_t notatedWidth = 8;
constexpr std::size_t notatedSquares = notatedWidth * notatedWidth;

/// `[8 <rows> *]`, perhaps with GGF's `BO` before it, or without the brackets.
std::optional<NotatedBoard> readGgsBoard(std::string_view line) {
    line.remove_prefix(line.starts_with("BO[") ? 2 : 0);
    const bool isBracketed = line.starts_with('[');
    line = ascii::trimmed(line.substr(isBracketed ? 1 : 0));
    const std::size_t digits = std::ranges::find_if_not(line, ascii::isDigit) - line.begin();
    const int size = ascii::toNumber<int>(line.substr(0, digits)).value_or(0);
    if (size < 4 || size > Board::maxSize || !line.substr(digits).starts_with(' ')) {
        return std::nullopt;
    }
    const std::size_t close = std::min(line.find(']'), line.size());
    const std::string_view inside = line.substr(digits, close - digits);
    if (const auto read = readBoardLine(inside); read && read->board.size == size) {
        return NotatedBoard{read->board, read->statesSide,
                            std::string(read->rest).append(line.substr(close))};
    }
    const bool isMiscounted = isBracketed && std::ssize(inside) > size * size / 2 &&
                              inside.find_first_not_of("-*OX ") == std::string_view::npos;
    return isMiscounted ? std::optional(NotatedBoard{}) : std::nullopt;
}

std::optional<NotatedBoard> readBareFen(std::string_view line) {
    const std::string_view ranks = line.substr(0, line.find_first_not_of("pP12345678/"));
    const std::string_view rest = line.substr(ranks.size());
    if (std::ranges::count(ranks, '/') < 6 || ranks.find_first_of("pP") == std::string::npos ||
        (!rest.empty() && !ascii::isSpace(rest.front()))) {
        return std::nullopt;
    }
    const std::string_view fields = ascii::trimmed(rest);
    const std::string_view side = fields.substr(0, fields.find_first_of(" \t;"));
    const bool statesSide = ascii::isAnyOf(side, {"b", "w"});
    return NotatedBoard{
        readFenBoard(std::string(ranks).append(" ").append(statesSide ? side : "b")), statesSide,
        std::string(fields.substr(statesSide ? 1 : 0))};
}

/// Takes at most `most` squares off a line, in letters. To Egaroucid, 0 is Black and 1 is White.
std::string takeSquares(std::string_view& line, std::size_t most) {
    std::string letters;
    for (; !line.empty() && letters.size() < most; line.remove_prefix(1)) {
        const char c = line.front();
        if (c == '0' || c == '1') {
            letters += c == '0' ? 'X' : 'O';
        } else if (pieceWritten(c)) {
            letters += c;
        } else if (!ascii::isSpace(c)) {
            break;
        }
    }
    return letters;
}

/// Takes a side off a line, if it stands apart from any word after it.
std::optional<Side> takeDigitSide(std::string_view& line) {
    const std::string_view rest = ascii::trimmed(line);
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t;,"));
    if (word != "0" && word != "1" && (!readSide(word) || word == "2")) {
        return std::nullopt;
    }
    line = rest.substr(word.size());
    return word == "0" || word == "1" ? std::optional(word == "0" ? Side::Black : Side::White)
                                      : readSide(word);
}

/// The other seven rows of a board that has a line for each.
bool takeDigitRows(std::string& letters, LineReader& lines) {
    for (std::size_t count = 0; letters.size() < notatedSquares; ++count) {
        if (lines.atEnd() || count > 2 * notatedWidth) {
            return false;
        }
        const std::string folded = foldToAscii(lines.next());
        std::string_view line = folded;
        const std::string row = takeSquares(line, notatedSquares);
        if (!line.empty() || (!row.empty() && row.size() != notatedWidth)) {
            return false;
        }
        letters += row;
    }
    return true;
}

/// Egaroucid's board: 64 squares in digits or letters, spaced in any way, and then the side.
std::optional<NotatedBoard> takeDigitBoard(std::string_view line, std::string_view raw,
                                           LineReader& following) {
    std::string_view rest = line;
    std::string letters = takeSquares(rest, notatedSquares);
    const std::string_view written = line.substr(0, line.size() - rest.size());
    LineReader ahead = following;
    if (letters.size() == notatedWidth && rest.empty() ? !takeDigitRows(letters, ahead)
                                                       : letters.size() != notatedSquares) {
        return std::nullopt;
    }
    // With a square too few the side would pass for a square, and with one too many the reverse.
    const std::size_t lastGap = written.find_last_of(" \t");
    const bool endsInSide = lastGap + 2 == written.size() &&
                            !ascii::isSpace(written[lastGap - 2]) &&
                            !ascii::isSpace(written[lastGap - 1]);
    const bool goesOn = !rest.empty() && !ascii::isSpace(rest.front()) && rest.front() != ';';
    auto side = takeDigitSide(rest);
    if (endsInSide || (goesOn && (!side || takeDigitSide(rest)))) {
        return std::nullopt;
    }
    if (LineReader below = ahead; !side && rest.empty() && !below.atEnd()) {
        std::string_view next = below.next();
        if (const auto alone = takeDigitSide(next); alone && ascii::trimmed(next).empty()) {
            side = alone;
            ahead = below;
        }
    }
    NotatedBoard read{readSquares(letters), side.has_value(), std::string(rest)};
    const auto has = [&](Piece piece) { return read.board->count(piece) > 0; };
    // Among crosses alone, a nought may as well mean White. A rule or a binary number is no board.
    const bool isUnclear = !has(Piece::White) && written.find('0') != std::string_view::npos &&
                           written.find_first_of("Xx*") != std::string_view::npos;
    if (isUnclear || has(Piece::Grey) ||
        (!side && !(has(Piece::Black) && has(Piece::White) && has(Piece::Empty)))) {
        return std::nullopt;
    }
    // Its list of openings gives a name instead of a side. Nobody has passed so early.
    if (const std::size_t at = raw.find(written);
        !side && at != std::string_view::npos && std::ranges::any_of(rest, ascii::isLetter) &&
        !sideAnnouncedIn(rest) && findMoveRun(rest).squares == 0) {
        side = read.board->count(Piece::Empty) % 2 == 0 ? Side::Black : Side::White;
        read = {read.board, true, {}, std::string(ascii::trimmed(raw.substr(at + written.size())))};
    }
    read.board->sideToMove = side.value_or(Side::Black);
    following = ahead;
    return read;
}

/// `name;squares;side;description;`
std::optional<NotatedBoard> readGpdbRow(std::string_view line) {
    const std::size_t mark = line.find(';');
    if (mark == std::string_view::npos) {
        return std::nullopt;
    }
    const auto takeField = [&] {
        const std::string_view field = line.substr(0, line.find(';'));
        line.remove_prefix(std::min(field.size() + 1, line.size()));
        const std::string_view bare = ascii::trimmed(field);
        const bool isQuoted = bare.size() >= 2 && bare.starts_with('"') && bare.ends_with('"');
        return isQuoted ? bare.substr(1, bare.size() - 2) : bare;
    };
    const std::string_view name = takeField();
    const std::string_view squares = takeField();
    const std::string_view side = takeField();
    const std::string_view description = takeField();
    if (squares.size() < notatedSquares / 2 || !ascii::isAnyOf(side, {"b", "w"}) ||
        squares.find_first_not_of("bwBW.") != std::string_view::npos) {
        return std::nullopt;
    }
    // A row of a table may give the last board, the winner and then the game.
    if (std::ranges::any_of(splitMoveWords(description), &MoveWord::isJoined)) {
        return std::nullopt;
    }
    return NotatedBoard{readSquares(squares, *readSide(side)), true, ";", std::string(name),
                        std::string(description)};
}

} // namespace

std::optional<NotatedBoard> takeNotatedBoard(std::string_view line, std::string_view raw,
                                             LineReader& following) {
    auto read = readGgsBoard(line);
    read = read ? read : readBareFen(line);
    read = read ? read : takeDigitBoard(line, raw, following);
    return read ? read : readGpdbRow(raw);
}

bool isGpdb(std::string_view text) {
    for (LineReader lines(text); !lines.atEnd();) {
        if (const auto line = ascii::trimmed(lines.next()); !line.empty() && line.front() != '#') {
            return readGpdbRow(line).has_value();
        }
    }
    return false;
}

} // namespace flipside
