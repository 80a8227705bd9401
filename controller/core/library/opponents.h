#pragma once

#include "controller/core/library/store/library.h"
#include "model/library/game_filter.h"
#include "model/library/opponent.h"
#include "model/library/repertoire.h"

namespace flipside {

/// Those in the chosen games whom the filter's player may mean, or all if it names none, in either
/// colour. Names that differ only in case or accents are one. The one with the most games first.
std::vector<Opponent> opponentsIn(Library& library, GameFilter filter, std::size_t most,
                                  const std::stop_token& stop = {});

/// The chosen games in which a player, given by their whole name, has a colour.
Repertoire repertoireOf(Library& library, GameFilter filter, const std::string& player, Side side,
                        const std::stop_token& stop = {});

} // namespace flipside
