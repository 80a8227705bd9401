#include "model/records/transcript/game_details.h"

#include "model/base/ascii.h"
#include "model/catalog/game_list.h"
#include "model/records/notation.h"
#include "model/records/transcript/board_string.h"
#include "model/records/transcript/move_words.h"

#include <map>

namespace flipside {
namespace {

enum class Detail : std::uint8_t {
    Black,
    White,
    Event,
    Round,
    Date,
    BlackDiscs,
    WhiteDiscs,
    Result,
    Notes
};

std::optional<std::pair<Detail, std::string_view>> readDetail(std::string_view line) {
    constexpr std::size_t longestLabel = 32;
    constexpr std::array<std::pair<std::string_view, Detail>, 13> labels{
        {{"black", Detail::Black},
         {"white", Detail::White},
         {"tournament", Detail::Event},
         {"event", Detail::Event},
         {"round", Detail::Round},
         {"year", Detail::Date},
         {"date", Detail::Date},
         {"black disks", Detail::BlackDiscs},
         {"black discs", Detail::BlackDiscs},
         {"white disks", Detail::WhiteDiscs},
         {"white discs", Detail::WhiteDiscs},
         {"result", Detail::Result},
         {"notes", Detail::Notes}}};
    const std::size_t colon = line.substr(0, longestLabel).find(':');
    if (colon == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string folded = foldToAscii(line.substr(0, colon));
    for (const auto& [label, detail] : labels) {
        if (ascii::equalIgnoringCase(ascii::trimmed(folded), label)) {
            return std::pair{detail, ascii::trimmed(line.substr(colon + 1))};
        }
    }
    return std::nullopt;
}

/// How many moves a text plays from the start, if it holds nothing but moves.
int movesFromStart(std::string_view text, RecordBuilder& fresh) {
    const std::string folded = foldToAscii(text);
    const MoveRun run = findMoveRun(folded);
    return run.followsProse || run.precedesProse ? 0 : fresh.countLegal(run.moves());
}

/// A board, "ywf: c6" or "Game 2: f5d6c3". Two moves may be legal from the start by chance.
bool isAnotherGame(std::string_view line, RecordBuilder& fresh) {
    if (const auto position = readBoardLine(line); position && position->statesSide) {
        return true;
    }
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) {
        return false;
    }
    if (const Game* named = findGame(line.substr(0, colon))) {
        RecordBuilder ofNamed(*named);
        return movesFromStart(line.substr(colon + 1), ofNamed) > 0;
    }
    return movesFromStart(line.substr(colon + 1), fresh) > 2;
}

/// Sensei writes the notes last, line breaks and all. They end where another game starts.
std::string takeNotes(std::string_view first, LineReader& following, RecordBuilder& fresh) {
    std::string notes(first);
    for (LineReader ahead = following; !ahead.atEnd(); following = ahead) {
        const std::string_view line = ahead.next();
        const std::string folded = foldToAscii(line);
        const MoveRun run = findMoveRun(folded);
        const auto detail = readDetail(line);
        if ((run.squares > 0 && !run.followsProse && !run.precedesProse) ||
            (detail && detail->first <= Detail::Round) || isAnotherGame(folded, fresh)) {
            break;
        }
        notes.append("\n").append(line);
    }
    return std::string(ascii::trimmed(notes));
}

/// After the name of a side may as well come its move, its letter or its count of discs.
bool areNames(std::string_view black, std::string_view white, bool countsDiscs) {
    const auto isMove = [](std::string_view value) {
        return findMoveRun(foldToAscii(value)).squares > 0;
    };
    const auto isNoName = [](std::string_view value) {
        return value.empty() || readSide(value) || ascii::isDigit(value.front());
    };
    if (countsDiscs) {
        return !isMove(black) || !isMove(white);
    }
    return !isMove(black) && !isMove(white) && !(isNoName(black) && isNoName(white));
}

Result resultOfDiscs(std::string_view blackText, std::string_view whiteText) {
    constexpr int squares = 64;
    const auto black = ascii::toNumber<std::uint8_t>(blackText);
    const auto white = ascii::toNumber<std::uint8_t>(whiteText);
    if (!black || *black > squares || white > squares) {
        return {};
    }
    return Result::fromLead(*black - (white ? *white : squares - *black));
}

/// Takes the games out of the values. What a whole save of Sensei's says is never a second game.
void findGamesIn(const std::vector<std::pair<Detail, std::string_view>>& lines,
                 std::map<Detail, std::string_view>& values, RecordBuilder& fresh,
                 GameDetails& details) {
    constexpr std::size_t linesInSave = 8;
    const bool isSave = details.countsDiscs && lines.size() >= linesInSave;
    for (const auto& [detail, line] : lines) {
        if (detail == Detail::Black || detail == Detail::White) {
            continue;
        }
        const bool isGame = movesFromStart(values[detail], fresh) > 1;
        if (isGame && !isSave) {
            details.games.push_back(line);
            values[detail] = {};
        } else if (isGame ||
                   (!isSave && fresh.countLegal(findMoveRun(foldToAscii(line)).moves()) > 0)) {
            details.mentions.push_back(line);
        }
    }
}

} // namespace

std::optional<GameDetails> takeGameDetails(std::string_view line, LineReader& following,
                                           RecordBuilder& fresh) {
    auto detail = readDetail(line);
    if (!detail) {
        return std::nullopt;
    }
    std::map<Detail, std::string_view> values;
    std::vector<std::pair<Detail, std::string_view>> lines;
    LineReader end = following;
    bool endsInNotes = false;
    for (LineReader ahead = end; detail && values.insert(*detail).second;) {
        end = ahead;
        lines.emplace_back(detail->first, line);
        endsInNotes = detail->first == Detail::Notes && values.contains(Detail::BlackDiscs);
        if (endsInNotes) {
            break;
        }
        do {
            line = ahead.next();
        } while (ascii::trimmed(line).empty() && !ahead.atEnd());
        detail = readDetail(line);
    }
    GameDetails details{.countsDiscs = values.contains(Detail::BlackDiscs)};
    if (!values.contains(Detail::Black) || !values.contains(Detail::White) ||
        !areNames(values[Detail::Black], values[Detail::White], details.countsDiscs)) {
        return std::nullopt;
    }

    findGamesIn(lines, values, fresh, details);
    details.notes = endsInNotes ? takeNotes(values[Detail::Notes], end, fresh)
                                : std::string(values[Detail::Notes]);
    details.info = {{std::string(values[Detail::Black]), std::string(values[Detail::White])},
                    std::string(values[Detail::Event]),
                    values[Detail::Date] == "0" ? std::string() : readDate(values[Detail::Date]),
                    details.countsDiscs
                        ? resultOfDiscs(values[Detail::BlackDiscs], values[Detail::WhiteDiscs])
                        : readStatedResult(values[Detail::Result])};
    if (!values[Detail::Round].empty()) {
        details.info.tags.push_back({"Round", std::string(values[Detail::Round])});
    }
    following = end;
    return details;
}

Result readStatedResult(std::string_view text) {
    std::string plain = foldToAscii(text);
    std::erase(plain, ' ');
    if (ascii::isAnyOf(plain, {"draw", "tie", "1/2-1/2", "½-½", "0.5-0.5"})) {
        return Result::draw();
    }
    if (ascii::isAnyOf(plain, {"1-0", "b", "black", "blackwins", "blackwon"})) {
        return Result::win(Side::Black);
    }
    if (ascii::isAnyOf(plain, {"0-1", "w", "white", "whitewins", "whitewon"})) {
        return Result::win(Side::White);
    }
    if (plain.starts_with("B+") || plain.starts_with("W+")) {
        return Result::fromSgf(plain);
    }
    const std::size_t dash = plain.find_first_of("-:");
    const auto black = ascii::toNumber<std::uint8_t>(plain.substr(0, dash));
    const auto white = dash == std::string::npos
                           ? std::nullopt
                           : ascii::toNumber<std::uint8_t>(plain.substr(dash + 1));
    const int discs = black && white ? *black + *white : 0;
    return discs > 0 && discs <= Board::maxSize * Board::maxSize ? Result::fromLead(*black - *white)
                                                                 : Result();
}

} // namespace flipside
