#pragma once

#include "model/games/game.h"
#include "model/session/appraisal.h"

namespace flipside {

/// A fact that speaks for a move.
struct Reason {
    /// The most telling first.
    enum class Kind : std::uint8_t {
        OnlyMove,
        WinsAtOnce,
        /// After `rival` the opponent would win at once, on `square`.
        StopsWin,
        /// By `amount` hundredths of a piece, with best play.
        WinsByForce,
        /// With best play, where `rival` loses.
        HoldsDraw,
        TakesCorner,
        ForcesPass,
        /// The opponent can take no corner next; after `rival` they could take `square`.
        GuardsCorner,
        /// At least `amount` of the pieces that it places and turns can never be flanked.
        GainsStable,
        /// The expected line gives the mover the last of the `amount` empty squares round the move.
        KeepsLastMove,
        /// The opponent has `amount` moves, and after `rival` would have `rivalAmount`.
        LimitsMoves,
        /// Nothing but the score.
        SearchFound,
    };

    Kind kind = Kind::SearchFound;
    int amount = 0;
    Move rival;
    int rivalAmount = 0;
    Square square;
};

/// What a move is set against.
enum class Against : std::uint8_t {
    /// A fact counts if the rival lacks it.
    Rival,
    /// It also counts if most of the other moves lack it.
    AllMoves,
};

/// Every fact that sets a move apart, the most telling first. The last is always SearchFound. The
/// rival, if there is one, must be no better than the move.
std::vector<Reason> reasonsFor(const Game& game, const GameState& state, const ScoredLine& line,
                               const std::optional<ScoredLine>& rival, Against against);

} // namespace flipside
