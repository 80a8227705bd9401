#pragma once

#include <span>

namespace flipside {

/// Mark Glickman's Glicko-2.
struct Rating {
    struct Game {
        double opponent = 0;
        double deviation = 0;
        /// 1 for a win, 0 for a loss.
        double score = 0;
    };

    double value = 1500;
    double deviation = 350;
    double volatility = 0.06;

    /// After one rating period, which must have a game.
    Rating after(std::span<const Game> games) const;
};

} // namespace flipside
