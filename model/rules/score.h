#pragma once

namespace flipside {

/// Hundredths of a piece, for the side to move.
using Score = int;
inline constexpr Score onePiece = 100;

/// Added to the margin of a won game, so that any win outweighs any estimate.
inline constexpr Score winBonus = 20'000;
inline constexpr Score infiniteScore = 32'000;

constexpr Score decidedScore(Score margin) {
    if (margin == 0) {
        return 0;
    }
    return margin > 0 ? margin + winBonus : margin - winBonus;
}

constexpr Score withoutBonus(Score score) {
    const Score bonus = score > winBonus ? winBonus : 0;
    return score < -winBonus ? score + winBonus : score - bonus;
}

/// For people and protocols.
constexpr double inPieces(Score score) {
    return static_cast<double>(withoutBonus(score)) / onePiece;
}

} // namespace flipside
