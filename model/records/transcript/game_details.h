#pragma once

#include "model/base/text.h"
#include "model/session/annotation.h"

namespace flipside {

/// What lines such as "Black: Ann" say of a game. Othello Sensei saves them under its moves.
struct GameDetails {
    GameInfo info;
    std::string notes;
    /// Whether they count the discs, as all of Sensei's do.
    bool countsDiscs = false;
};

/// The details that start in `line` and go on in `following`. Empty, with nothing taken, unless
/// they have a line for each player.
std::optional<GameDetails> takeGameDetails(std::string_view line, LineReader& following);

/// "34-30", "1-0", "B+4", "draw" or "White wins". Empty for anything else.
Result readStatedResult(std::string_view text);

} // namespace flipside
