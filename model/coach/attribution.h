#pragma once

#include "model/coach/terms.h"

#include <span>

namespace flipside {

/// A term's weight changes over a game. It is given at four stages, from the end back to the start.
inline constexpr std::size_t stageCount = 4;
using StagedTerms = std::array<std::array<double, stageCount>, termCount>;

/// How far down both lines the evaluation looks.
inline constexpr int attributedPlies = 16;

/// The better line's terms less the worse one's, for the side that begins both. It is a mean over
/// their positions, since any one position swings with whose turn it is.
StagedTerms differenceOf(const Variation& worse, const Variation& better);

/// In discs. `./run bench coach-weights` fits them.
const StagedTerms& termWeights(const GameFacts& game);

/// How many discs the readable evaluation sees between two lines, and where it sees them.
class Attribution {
public:
    Attribution(const GameFacts& game, const Variation& worse, const Variation& better);

    double total() const;
    double of(std::span<const TermGroup> groups) const;

private:
    Terms discs_;
};

} // namespace flipside
