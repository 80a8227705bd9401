#include "model/library/criteria.h"

#include "model/games/reversi/reversi.h"
#include "model/session/balanced_openings.h"
#include "model/study/opening_names.h"

#include <algorithm>

namespace flipside {

Criteria::Criteria(GameFilter filter, Texts texts)
    : filter_(std::move(filter)), texts_(std::move(texts)) {
    const auto named = std::ranges::find(namedOpenings(), filter_.opening, &NamedOpening::name);
    if (named != namedOpenings().end()) {
        StatePtr state = reversi8().start();
        for (const Move move : joinedMoves(named->moves)) {
            state = state->after(move);
        }
        opening_.emplace(state->board());
    }
    if (filter_.position && filter_.position->game == &reversi8()) {
        position_.emplace(filter_.position->board);
        if (const auto next = filter_.position->next) {
            next_ = position_->movesLike(toCell<Position8>(*next));
        }
    }
}

std::optional<Side> Criteria::sideOfPlayer(const GameSummary& game) const {
    for (const Side side : bothSides) {
        if (side == filter_.side.value_or(side) && (texts_.players.contains(game.player(side)) ||
                                                    (filter_.isMine && game.isPerson[side]))) {
            return side;
        }
    }
    return std::nullopt;
}

bool Criteria::hasResult(const GameSummary& game, std::optional<Side> side) const {
    using enum GameFilter::Result;
    switch (filter_.result) {
    case Any:
        return true;
    case Won:
        return side && game.isWonBy(*side);
    case Lost:
        return side && game.isWonBy(other(*side));
    case BlackWon:
        return game.ending == Ending::BlackWon;
    case WhiteWon:
        return game.ending == Ending::WhiteWon;
    case Drawn:
        return game.ending == Ending::Drawn;
    case Unfinished:
        return game.ending == Ending::Unfinished;
    }
    return false;
}

bool Criteria::matches(const GameSummary& game) const {
    const std::optional<Side> side = filter_.hasPlayer() ? sideOfPlayer(game) : std::nullopt;
    const auto isInSomeField = [&](const TextSet& word) {
        return std::ranges::any_of(game.texts, [&](TextId text) { return word.contains(text); });
    };
    return (side || !filter_.hasPlayer()) && hasResult(game, side) &&
           game.year >= filter_.firstYear &&
           (filter_.lastYear == 0 || (game.year > 0 && game.year <= filter_.lastYear)) &&
           (filter_.event.empty() || texts_.events.contains(game.text(Field::Event))) &&
           (!filter_.position || texts_.games.contains(game.text(Field::Game))) &&
           std::ranges::all_of(texts_.words, isInSomeField);
}

bool Criteria::matches(const PackedLine& line) const {
    if (opening_ && !opening_->nextMove(line)) {
        return false;
    }
    const std::optional<Cell> next = position_ ? position_->nextMove(line) : passCell;
    return next && (next_.empty() || std::ranges::count(next_, toMove<Position8>(*next)) > 0);
}

} // namespace flipside
