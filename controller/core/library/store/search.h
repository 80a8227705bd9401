#pragma once

#include "controller/core/library/store/library.h"
#include "model/library/criteria.h"
#include "model/library/explorer.h"

#include <span>

/// Questions about the games of a library. Each reads the blocks of one collection from end to end,
/// which takes the same memory however many there are. Nothing that one returns after a stop may be
/// used.
namespace flipside {

struct MatchedGame {
    GameSummary summary;
    /// Only if lines were asked for, and only until the next game.
    PackedLine line;
    /// That of the filter's player, if it has one.
    std::optional<Side> side;
};

enum class WithLines : bool { No, Yes };

/// In the order in which they were added.
void forEachMatch(Library& library, const GameFilter& filter, WithLines withLines,
                  const std::function<void(const MatchedGame&)>& visit,
                  const std::stop_token& stop = {});

std::vector<GameId> findGames(Library& library, const GameFilter& filter,
                              const GameOrder& order = {}, const std::stop_token& stop = {});

/// What the chosen games play in a position of 8x8 Reversi.
std::vector<Continuation> explore(Library& library, const GameFilter& filter, const Board& board,
                                  const std::stop_token& stop = {});

/// The players of a collection, the one with the most games first.
QStringList playersIn(Library& library, CollectionId collection);

/// Games that have gone are left out.
std::vector<LibraryRow> rowsOf(Library& library, std::span<const GameId> games);

} // namespace flipside
