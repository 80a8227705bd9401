#include "model/coach/variation.h"

namespace flipside {

Variation::Variation(const Game& game, const Snapshot& start, std::vector<Move> moves)
    : moves_(std::move(moves)), snapshots_{start} {
    for (const Move move : moves_) {
        snapshots_.emplace_back(game, end().state()->after(move));
    }
}

SquareSet Variation::flipsAt(int ply) const {
    return isMove(ply) ? before(ply).flips(moverAt(ply), squareAt(ply)) : SquareSet();
}

std::optional<int> Variation::plyOn(SquareSet squares, Side side) const {
    for (int ply = firstPlyOf(side); ply < length(); ply += 2) {
        if (squares.contains(squareAt(ply))) {
            return ply;
        }
    }
    return std::nullopt;
}

int Variation::plyOfMove(int later) const {
    int ply = 0;
    while (ply + 1 < length() && movesUpTo(ply) < later) {
        ++ply;
    }
    return ply;
}

std::optional<int> Variation::plyWithAccess(Square square, Side side, int from) const {
    for (int ply = from; ply <= length(); ++ply) {
        if (moverAt(ply) == side && before(ply).moves(side).contains(square)) {
            return ply;
        }
    }
    return std::nullopt;
}

std::optional<int> Variation::plyThatFills(SquareSet squares) const {
    for (int ply = 0; ply < length(); ++ply) {
        if (!after(ply).empty().meets(squares)) {
            return ply;
        }
    }
    return std::nullopt;
}

int Variation::movesUpTo(int ply) const {
    int count = 0;
    for (; ply > 0; --ply) {
        count += isMove(ply) ? 1 : 0;
    }
    return count;
}

std::vector<Move> Variation::movesThrough(int ply) const {
    return {moves_.begin(), moves_.begin() + std::min(ply + 1, length())};
}

} // namespace flipside
