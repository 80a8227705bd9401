#include "model/base/ascii.h"
#include "model/records/notation.h"
#include "model/records/pgn/pgn.h"
#include "model/records/property_scanner.h"
#include "model/records/tags.h"
#include "model/records/transcript/board_string.h"

#include <cmath>

namespace flipside {
namespace {

/// Pieces where the result has a margin that the board bears out or could, and points otherwise.
std::string pgnResult(const GameRecord& record) {
    const StatePtr state = record.end();
    const Result result = tournamentResultOf(record, *state);
    const auto lead = result.lead();
    const Board& end = state->board();
    const int black = end.count(Piece::Black);
    const int white = end.count(Piece::White);
    const int squares = end.size * end.size;
    if (lead && record.game->facts().countsPieces) {
        const bool sharesEmpties = *lead == 0 && record.game->facts().family == othelloFamily;
        if (*lead == black - white && black + white > 1 && !sharesEmpties) {
            return std::to_string(black) + '-' + std::to_string(white);
        }
        if (const double share = (squares + *lead) / 2;
            share == std::floor(share) && std::abs(*lead) <= squares) {
            return std::to_string(static_cast<int>(share)) + '-' +
                   std::to_string(squares - static_cast<int>(share));
        }
    }
    if (lead == 0) {
        return "1/2-1/2";
    }
    if (result.winner() == Side::Black) {
        return "1-0";
    }
    return result.winner() ? "0-1" : "*";
}

std::string fenOf(const Board& board) {
    std::string text;
    for (int row = board.size - 1; row >= 0; --row) {
        for (int column = 0; column < board.size; ++column) {
            const Piece piece = board[{column, row}];
            if (piece != Piece::Empty) {
                text += piece == Piece::Black ? 'p' : 'P';
            } else if (column > 0 && board[{column - 1, row}] == Piece::Empty) {
                ++text.back();
            } else {
                text += '1';
            }
        }
        text += row > 0 ? '/' : ' ';
    }
    return text + (board.sideToMove == Side::Black ? 'b' : 'w') + " - - 0 1";
}

/// Without those that would contradict the writer's own.
std::vector<Tag> otherPgnTags(const GameRecord& record) {
    const bool isUsualGame = record.game == &defaultGame();
    std::vector<Tag> tags = tagsToWrite(record);
    std::erase_if(tags, [&](const Tag& tag) {
        if (ascii::equalIgnoringCase(tag.name, "Game")) {
            return !isUsualGame || !meansUsualGame(tag.value);
        }
        if (ascii::equalIgnoringCase(tag.name, "Board")) {
            return (!isUsualGame && record.setUp) || !ascii::toNumber<int>(tag.value);
        }
        return tag == Tag{std::string(tag_names::scoring), "discs"};
    });
    tagDealtOpening(tags, record);
    return tags;
}

} // namespace

std::string writePgn(const GameRecord& record) {
    std::string text;
    const auto put = [&](std::string_view name, const std::string& value) {
        text.append("[")
            .append(name)
            .append(" \"")
            .append(value.empty() ? "?" : escaped(onOneLine(value), "\""))
            .append("\"]\n");
    };
    const bool isUsualGame = record.game == &defaultGame();
    const std::string result = pgnResult(record);
    std::string date = record.info.date;
    if (date == readDate(date) && ascii::toNumber<unsigned>(date.substr(0, 4))) {
        std::ranges::replace(date, '-', '.');
    }
    std::vector<Tag> tags = otherPgnTags(record);
    // Two of them have a place among PGN's first seven.
    const auto putEarly = [&](std::string_view name) {
        if (const auto tag = std::ranges::find(tags, name, &Tag::name); tag != tags.end()) {
            put(name, tag->value);
            tags.erase(tag);
        }
    };
    put("Event", record.info.event);
    putEarly(tag_names::site);
    put("Date", date);
    putEarly("Round");
    put("Black", record.info.players.black);
    put("White", record.info.players.white);
    put("Result", result);
    for (const Tag& tag : tags) {
        put(tag.name, tag.value);
    }
    if (!isUsualGame) {
        put("Game", std::string(record.game->id()));
    }
    if (record.setUp) {
        put(isUsualGame ? "FEN" : "Board",
            isUsualGame ? fenOf(*record.setUp) : writeBoardString(*record.setUp));
    }

    constexpr int pairsPerLine = 7;
    const int first = record.start()->sideToMove() == Side::Black ? 0 : 1;
    int ply = first;
    text += first == 0 ? "\n" : "\n1... ";
    for (const Move move : record.mainLine()) {
        if (ply % 2 == 0) {
            text.append(std::to_string(ply / 2 + 1)).append(". ");
        }
        text += move.isPass() ? "--" : nameOf(move);
        text += ++ply % (2 * pairsPerLine) == 0 ? '\n' : ' ';
    }
    return text + result + "\n\n";
}

} // namespace flipside
