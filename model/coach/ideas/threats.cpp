#include "model/coach/ideas/detectors.h"

/// The ideas of a game that is won by a line.
namespace flipside::detect {

namespace {

/// The line that a side would complete by playing on a square, if any.
SquareSet lineCompleted(const Snapshot& position, Side side, Square move) {
    SquareSet squares;
    if (const auto outcome = position.after(side, move)->outcome()) {
        for (const Square square : outcome->line) {
            squares |= square;
        }
    }
    return squares;
}

bool wins(const Variation& line, Side side) {
    const auto outcome = line.end().state()->outcome();
    return outcome && outcome->winner == side;
}

} // namespace

MaybeFinding threat(const Viewpoint& view) {
    const int ply = view.good.firstPlyOf(view.side);
    if (view.good.length() != ply + 1 || !wins(view.good, view.side) || wins(view.bad, view.side)) {
        return std::nullopt;
    }
    const Moment win = view.good.momentAt(ply);
    const bool isBlocked = view.bad.squareAt(0) == win.square;
    return Finding{
        .good = {.fact = ply == 0 ? Fact::CompletesLine : Fact::LeavesThreat, .result = win},
        .bad = {ply == 0    ? Fact::MissesChance
                : isBlocked ? Fact::BlocksThreat
                            : Fact::CompletesLine},
        .area = lineCompleted(view.good.before(ply), view.side, win.square)};
}

MaybeFinding fork(const Viewpoint& view) {
    if (!wins(view.good, view.side) || wins(view.bad, view.side)) {
        return std::nullopt;
    }
    for (const int ply : view.pliesUpTo(view.good.length())) {
        const Snapshot& here = view.good.after(ply);
        SquareSet threats;
        SquareSet lines;
        for (const Square move : here.moves(view.side)) {
            const SquareSet line = lineCompleted(here, view.side, move);
            threats |= line & move;
            lines |= line;
        }
        if (threats.size() > 1) {
            return Finding{
                .good = {.fact = Fact::Fork, .key = view.good.momentAt(ply), .squares = threats},
                .bad = {Fact::AvoidsFork},
                .lastPly = std::max(view.good.length(), view.bad.length()),
                .area = lines};
        }
    }
    return std::nullopt;
}

} // namespace flipside::detect
