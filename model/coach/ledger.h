#pragma once

#include "model/coach/variation.h"

namespace flipside {

/// Where the discs go between two lines that both reach the end of the game. Each square that ends
/// differently is put down to the moves that last flipped it.
class Ledger {
public:
    Ledger(const Variation& worse, const Variation& better);

    /// How much more the better line scores for the side that begins it.
    double total() const;
    /// The part of that which lies on `squares`, or was settled by moves on `moves`.
    double share(SquareSet moves, SquareSet squares) const;

private:
    struct Entry {
        Square square;
        int gain = 0;
        /// One move from each line that touches the square.
        SquareSet settledBy;
    };

    std::vector<Entry> entries_;
};

} // namespace flipside
