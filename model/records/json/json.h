#pragma once

#include "model/records/record_builder.h"

namespace flipside {

/// Where JSON starts, if the text opens with games of Othello Quest, eOthello or Egaroucid, perhaps
/// after a title or a `data=`. Otherwise npos.
std::size_t findJsonGames(std::string_view text);

/// Reads the games in every JSON value of a text, one at a time, wherever in a value they are.
/// `readBetween` is given the text round the values with games, as its start and end, and may
/// return false to stop. Returns false, having given nothing to either, if the JSON is sound but
/// holds no game.
bool readJson(std::string_view text, const GameSink& sink,
              const std::function<bool(std::size_t, std::size_t)>& readBetween);

} // namespace flipside
