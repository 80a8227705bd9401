#include "model/coach/ledger.h"

namespace flipside {

namespace {

SquareSet lastMoveToTouch(const Variation& line, Square square) {
    for (int ply = line.length() - 1; ply >= 0; --ply) {
        if (line.before(ply).board()[square] != line.after(ply).board()[square]) {
            return line.squareAt(ply);
        }
    }
    return {};
}

int finalValue(const Variation& line, Square square) {
    const Side mover = line.start().mover();
    return (line.end().discs(mover) & square).size() -
           (line.end().discs(other(mover)) & square).size();
}

} // namespace

Ledger::Ledger(const Variation& worse, const Variation& better) {
    for (const Square square : SquareSet::all(worse.start().size())) {
        if (const int gain = finalValue(better, square) - finalValue(worse, square); gain != 0) {
            entries_.push_back(
                {square, gain, lastMoveToTouch(worse, square) | lastMoveToTouch(better, square)});
        }
    }
}

double Ledger::total() const {
    return share({}, SquareSet::all(Board::maxSize));
}

double Ledger::share(SquareSet moves, SquareSet squares) const {
    double sum = 0;
    for (const Entry& entry : entries_) {
        sum += squares.contains(entry.square)
                   ? entry.gain
                   : 1.0 * entry.gain * (entry.settledBy & moves).size() / entry.settledBy.size();
    }
    return sum;
}

} // namespace flipside
