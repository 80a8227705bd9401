#pragma once

#include "model/base/bitboard.h"
#include "model/rules/position.h"

namespace flipside {

/// Flanking, as Reversi and its relatives share it: an unbroken run of `prey` that ends at `own`.
template <int Size>
class Flanking {
public:
    using Bits = Bitboard<Size>;

    /// The squares, whatever stands on them, from which a run is flanked.
    static constexpr Bits origins(Bits own, Bits prey) {
        const Bits inner = withoutSides(prey);
        return (beyondRuns<1>(own, inner) | beyondRuns<Size>(own, prey) |
                beyondRuns<Size - 1>(own, inner) | beyondRuns<Size + 1>(own, inner)) &
               Grid<Size>::all;
    }

    /// The pieces that are flanked from a square.
    static constexpr Bits flanked(Cell cell, Bits own, Bits prey) {
        const Bits origin = Grid<Size>::bit(cell);
        const Bits inner = withoutSides(prey);
        return closedRuns<1>(origin, own, inner) | closedRuns<Size>(origin, own, prey) |
               closedRuns<Size - 1>(origin, own, inner) | closedRuns<Size + 1>(origin, own, inner);
    }

private:
    /// Only a vertical run can lie in a side column; dropping those stops the others wrapping
    /// round.
    static constexpr Bits withoutSides(Bits prey) { return prey & ~Grid<Size>::sideColumns; }

    template <int Step>
    static constexpr Bits shift(Bits bits) {
        if constexpr (Step > 0) {
            return bits << Step;
        } else {
            return bits >> -Step;
        }
    }

    /// The prey that runs on from `from` in one direction, grown two squares at a time.
    template <int Step>
    static constexpr Bits runs(Bits from, Bits prey) {
        const Bits pairs = prey & shift<Step>(prey);
        Bits run = prey & shift<Step>(from);
        run |= prey & shift<Step>(run);
#pragma GCC unroll 4
        for (int length = 2; length < Size - 2; length += 2) {
            run |= pairs & shift<2 * Step>(run);
        }
        return run;
    }

    template <int Step>
    static constexpr Bits beyondRuns(Bits own, Bits prey) {
        return shift<Step>(runs<Step>(own, prey)) | shift<-Step>(runs<-Step>(own, prey));
    }

    template <int Step>
    static constexpr Bits closedRuns(Bits origin, Bits own, Bits prey) {
        const Bits forward = runs<Step>(origin, prey);
        const Bits backward = runs<-Step>(origin, prey);
        return ((shift<Step>(forward) & own) != 0 ? forward : 0) |
               ((shift<-Step>(backward) & own) != 0 ? backward : 0);
    }
};

} // namespace flipside
