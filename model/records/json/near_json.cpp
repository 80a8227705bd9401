#include "model/records/json/near_json.h"

#include "model/records/transcript/transcript.h"

#include <utility>

namespace flipside {
namespace {

/// A limit, a cut, an illegal move or a variant is a fault however the text is read.
bool isFaultOfForm(const Problem& problem) {
    return problem.fault == Fault::BadJson || problem.fault == Fault::NoMoves ||
           problem.fault == Fault::OtherGame || problem.fault == Fault::NotAMove;
}

/// A comma too many or too few after an object, which is reported as a game of its own.
bool liesBetweenGames(std::string_view text, const ReadGame& game) {
    if (!game.problem || game.problem->fault != Fault::BadJson || game.record.game) {
        return false;
    }
    const std::size_t at = game.problem->offset;
    const std::size_t before = text.substr(0, at).find_last_not_of(", \t\n");
    return before != std::string_view::npos && text[before] == '}' &&
           text.find_first_of("]{}", at) == at;
}

bool opensWithMovesOf(const ReadGame& whole, const ReadGame& part) {
    const auto moves = whole.record.mainLine();
    const auto opening = part.record.mainLine();
    return whole.record.game == part.record.game &&
           std::ranges::mismatch(opening, moves).in1 == opening.end() &&
           (part.problem || opening.size() == moves.size());
}

} // namespace

bool NearJsonMender::take(ReadGame&& game, std::size_t offset) {
    const bool isFirstFault = game.problem && !std::exchange(hasMetFault_, true);
    if (!waiting_.empty() || (isFirstFault && isFaultOfForm(*game.problem) && readLoosely())) {
        waiting_.push_back({std::move(game), offset});
        return true;
    }
    ++gamesHandedOn_;
    movesHandedOn_ += game.record.moves.size();
    return sink_(std::move(game), offset);
}

void NearJsonMender::finish() {
    auto games = mended();
    for (auto& [game, offset] : games ? *games : waiting_) {
        if (!sink_(std::move(game), offset)) {
            return;
        }
    }
}

bool NearJsonMender::readLoosely() {
    std::size_t games = 0;
    std::size_t moves = 0;
    bool isSound = true;
    readTranscripts(text_, assumed_, [&](ReadGame&& game, std::size_t offset) {
        isSound = !game.problem && std::cmp_less(games, record_limits::gamesInFile);
        if (++games <= gamesHandedOn_) {
            moves += game.record.moves.size();
        } else {
            loose_.push_back({std::move(game), offset});
        }
        return isSound;
    });
    if (!isSound || games == 0 || games < gamesHandedOn_ || moves != movesHandedOn_) {
        loose_.clear();
        return false;
    }
    return true;
}

std::optional<std::vector<NearJsonMender::PlacedGame>> NearJsonMender::mended() const {
    std::vector<PlacedGame> games;
    auto next = loose_.begin();
    for (const PlacedGame& placed : waiting_) {
        const ReadGame& game = placed.game;
        if (liesBetweenGames(text_, game)) {
            continue;
        }
        while (next != loose_.end() && !game.record.moves.empty() &&
               !opensWithMovesOf(next->game, game)) {
            games.push_back(*next++);
        }
        if (!game.problem && game.record.moves.empty()) {
            games.push_back(placed);
            continue;
        }
        if (next == loose_.end() || (game.problem && !isFaultOfForm(*game.problem))) {
            return std::nullopt;
        }
        games.push_back(game.problem ? *next : placed);
        games.back().game.record.info = game.record.info;
        ++next;
    }
    games.insert(games.end(), next, loose_.end());
    return games;
}

} // namespace flipside
