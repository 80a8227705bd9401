#include "model/library/game_summary.h"

#include "model/base/ascii.h"
#include "model/library/packed_line.h"
#include "model/records/notation.h"
#include "model/records/session_record.h"
#include "model/records/sgf/sgf.h"
#include "model/records/tags.h"
#include "model/study/opening_names.h"
#include "model/study/review.h"

#include <cmath>

namespace flipside {
namespace {

/// FNV-1a. std::hash may differ between systems, and this is stored.
std::uint64_t stableHash(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return hash;
}

std::string identityOf(const GameRecord& record) {
    const GameInfo& info = record.info;
    std::string identity = std::string(record.game->id()) + '\0' + info.players.black + '\0' +
                           info.players.white + '\0' + info.date + '\0';
    if (record.setUp) {
        identity += flatString(*record.setUp) + sideLetter(record.setUp->sideToMove);
    }
    for (const Move move : record.mainLine()) {
        if (!move.isPass()) {
            identity += nameOf(move);
        }
    }
    return identity;
}

/// A stated result comes first: a game may be lost on time with the board in one's favour.
Ending endingOf(const GameRecord& record, const GameState& end) {
    const Result result = record.info.result.isDecided() ? record.info.result : resultOf(end);
    if (!result.winner()) {
        return result.isDecided() ? Ending::Drawn : Ending::Unfinished;
    }
    return result.winner() == Side::Black ? Ending::BlackWon : Ending::WhiteWon;
}

void noteAccuracy(GameSummary& summary, const GameRecord& record) {
    if (std::ranges::none_of(record.notes,
                             [](const auto& note) { return note.second.appraisal.has_value(); })) {
        return;
    }
    const GameTree tree = treeOf(record);
    const Review review(*record.game, tree, tree.endOfMainLine());
    for (const Side side : bothSides) {
        if (const auto accuracy = review.accuracy(side); accuracy && review.unjudged() == 0) {
            summary.accuracy[side] = static_cast<std::uint8_t>(std::lround(100 * *accuracy));
        }
    }
}

/// People type dates in any order, but only a year has four digits.
std::uint16_t yearOfDate(std::string_view date) {
    const auto digits = std::ranges::search_n(date, 4, true, {}, ascii::isDigit);
    return ascii::toNumber<std::uint16_t>(std::string_view(digits.begin(), digits.end()))
        .value_or(0);
}

} // namespace

GameSummary summaryOf(const GameRecord& record) {
    const StatePtr end = record.end();
    GameSummary summary{.year = yearOfDate(record.info.date),
                        .lead = static_cast<std::int8_t>(end->board().count(Piece::Black) -
                                                         end->board().count(Piece::White)),
                        .ending = endingOf(record, *end)};
    if (const auto person = lonePersonIn(record)) {
        summary.isPerson[*person] = true;
    }
    noteAccuracy(summary, record);
    return summary;
}

GameEntry entryOf(const GameRecord& record) {
    const GameInfo& info = record.info;
    return {.summary = summaryOf(record),
            .texts = {info.players.black, info.players.white, info.event, info.date,
                      std::string(openingName(record)), std::string(tagValue(info.tags, labelsTag)),
                      std::string(record.game->id())},
            .hash = stableHash(identityOf(record)),
            .packedLine = packLine(record),
            .sgf = writeSgf(record)};
}

bool isSameGame(const GameRecord& one, const GameRecord& other) {
    return one.game && other.game && identityOf(one) == identityOf(other);
}

} // namespace flipside
