#pragma once

#include "model/base/text.h"
#include "model/records/record_builder.h"
#include "model/session/annotation.h"

namespace flipside {

/// What lines such as "Black: Ann" say of a game. Othello Sensei saves them under its moves.
struct GameDetails {
    GameInfo info;
    std::string notes;
    /// Whether they count the discs, as all of Sensei's do.
    bool countsDiscs = false;
    /// The lines that have a game after their label, in place of a detail.
    std::vector<std::string_view> games;
    /// The lines that name squares in some other way. They are the game if there is no other.
    std::vector<std::string_view> mentions;
};

/// The details that start in `line` and go on in `following`. Empty, with nothing taken, unless
/// they have a line for each player. `fresh` tries moves out from the start.
std::optional<GameDetails> takeGameDetails(std::string_view line, LineReader& following,
                                           RecordBuilder& fresh);

/// "34-30", "1-0", "B+4", "draw" or "White wins". Empty for anything else.
Result readStatedResult(std::string_view text);

} // namespace flipside
