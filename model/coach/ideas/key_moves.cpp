#include "model/coach/ideas/detectors.h"

namespace flipside::detect {

namespace {

/// The empty squares in which a move's fight goes on: its edge, or else its quarter of the board.
SquareSet areaAround(const Snapshot& position, Square square) {
    for (const Edge& edge : edgesOn(position.size())) {
        if (edge.squares().contains(square)) {
            return edge.squares() & position.empty();
        }
    }
    return quarterOf(square, position.size()) & position.empty();
}

/// Whether the move at a ply is safe and in an area, and leaves the other side no safe one there.
bool isLastSafeMove(const Variation& line, int ply, SquareSet area) {
    const Side side = line.moverAt(ply);
    return (line.before(ply).safeMoves(side) & area).contains(line.squareAt(ply)) &&
           !line.after(ply)
                .safeMoves(other(side))
                .meets(area | SquareSet(line.squareAt(ply)).neighbours()) &&
           line.isMove(ply + 1) && !area.contains(line.squareAt(ply + 1));
}

/// Whether a move of the side that waits is still legal after any reply, and leaves no corner.
bool outlastsAnyReply(const Snapshot& waiting, Square move) {
    const SquareSet corners = cornersOn(waiting.size());
    return std::ranges::all_of(waiting.state()->legalMoves(), [&](Move reply) {
        const StatePtr next = waiting.state()->after(reply);
        return next->isLegal(move) && !playableSquares(*next->after(move)).meets(corners);
    });
}

void noteMerit(const Variation& line, int ply, Statement& statement) {
    constexpr int few = 3;
    const Side side = line.moverAt(ply);
    const Snapshot& before = line.before(ply);
    const Snapshot& after = line.after(ply);
    const SquareSet rim = rimOf(before.size());
    const SquareSet corners = (after.moves(side) - before.moves(side)) & cornersOn(before.size());
    const int replies = after.safeMoves(other(side)).size();
    if (!corners.empty() && !after.moves(other(side)).meets(corners)) {
        statement.merit = Merit::ThreatensCorner;
        statement.key = {corners.front()};
    } else if (line.flipsAt(ply).meets(rim)) {
        statement.merit = isLastSafeMove(line, ply, areaAround(before, line.squareAt(ply)))
                              ? Merit::GainsTempo
                              : Merit::TakesEdge;
    } else if (before.quietMoves(side).contains(line.squareAt(ply))) {
        statement.merit = Merit::Quiet;
    } else if (replies > 0 && replies <= few) {
        statement.merit = Merit::LeavesFewMoves;
        statement.count = replies;
    }
}

/// The good line's move at a ply, if the side cannot play it in the bad one.
MaybeFinding accessAt(const Viewpoint& view, int ply) {
    const Moment key = view.good.momentAt(ply);
    const auto lack = ply > 0 ? view.lackOfMove(ply) : std::nullopt;
    if (!lack || cornersOn(view.size()).contains(key.square) ||
        (lack->fact == Fact::TakesSquareFirst
             ? ply > 1
             : !view.bad.before(ply).empty().contains(key.square))) {
        return std::nullopt;
    }
    const Fact fact = ply > 1                                              ? Fact::WinsAccess
                      : view.start().moves(view.side).contains(key.square) ? Fact::LeavesAccess
                                                                           : Fact::GivesAccess;
    Finding finding{.good = {.fact = fact, .result = key},
                    .bad = *lack,
                    .lastPly = ply,
                    .area = view.good.flipsAt(ply),
                    .moves = key.square};
    noteMerit(view.good, ply, finding.good);
    return finding;
}

} // namespace

MaybeFinding access(const Viewpoint& view) {
    for (const int ply : view.pliesUpTo(shortestShown)) {
        if (MaybeFinding finding = accessAt(view, ply);
            finding && finding->good.merit != Merit::None && view.isKeyMove(ply)) {
            return finding;
        }
    }
    return std::nullopt;
}

MaybeFinding strongReply(const Viewpoint& view) {
    const MaybeFinding finding = view.good.isMove(1) ? accessAt(view, 1) : std::nullopt;
    return finding && view.isKeyMove(1) ? finding : std::nullopt;
}

MaybeFinding contestedSquare(const Viewpoint& view) {
    MaybeFinding finding = view.good.isMove(1) ? accessAt(view, 1) : std::nullopt;
    if (!finding || finding->bad.fact != Fact::TakesSquareFirst) {
        return std::nullopt;
    }
    finding->good = {
        .fact = finding->good.fact, .result = finding->good.result, .merit = Merit::Contested};
    return finding;
}

MaybeFinding poison(const Viewpoint& view) {
    const int ply = view.isMover() ? 2 : 1;
    const Square quiet = view.good.squareAt(ply);
    const Snapshot& clean = view.good.before(ply);
    const Snapshot& spoilt = view.bad.before(ply);
    if (!view.good.isMove(ply) || !clean.quietMoves(view.side).contains(quiet) ||
        !(spoilt.moves(view.side) - spoilt.quietMoves(view.side)).contains(quiet) ||
        view.bad.squareAt(ply) == quiet || !view.bad.isMove(ply - 1)) {
        return std::nullopt;
    }
    const SquareSet flips = spoilt.flips(view.side, quiet);
    const SquareSet extra =
        (flips - clean.flips(view.side, quiet)) & (spoilt.empty() - quiet).neighbours();
    if (extra.empty() || !flips.meets(clean.flips(view.side, quiet)) ||
        spoilt.exposure(view.side, quiet).size() < clean.exposure(view.side, quiet).size() + 2 ||
        !view.isKeyMove(ply)) {
        return std::nullopt;
    }
    const bool wasClean = view.start().quietMoves(view.side).contains(quiet) &&
                          !view.start().flips(view.side, quiet).meets(extra);
    return Finding{.good = {.fact = Fact::PlaysQuietMove, .result = view.good.momentAt(ply)},
                   .bad = {.fact = view.isMover() ? Fact::PoisonsOwnMove
                                   : wasClean     ? Fact::Poisons
                                                  : Fact::StaysPoisoned,
                           .key = {quiet},
                           .squares = extra},
                   .startsWithBad = true,
                   .lastPly = ply,
                   .area = flips};
}

MaybeFinding freeMove(const Viewpoint& view) {
    constexpr int patience = 10;
    const Snapshot& start = view.start();
    const Square spent = view.good.squareAt(0);
    const Snapshot& waiting = view.bad.after(0);
    const auto used = view.bad.plyOn(spent, view.rival);
    const bool isPleasant = (start.quietMoves(view.rival) | rimOf(view.size())).contains(spent);
    if (!isPleasant || !(start.safeMoves(view.rival) - start.moves(view.side)).contains(spent) ||
        cornersOn(view.size()).contains(spent) || waiting.moves(view.side).contains(spent) ||
        !used || !outlastsAnyReply(waiting, spent)) {
        return std::nullopt;
    }
    // It is free only while the opponent cannot take it.
    if (view.bad.plyWithAccess(spent, view.side) || *used < shortestShown || *used > patience) {
        return std::nullopt;
    }
    return Finding{.good = {Fact::SpendsFreeMove},
                   .bad = {.fact = Fact::KeepsFreeMove, .result = view.bad.momentAt(*used)},
                   .lastPly = *used,
                   .area = spent};
}

MaybeFinding tempo(const Viewpoint& view) {
    constexpr int horizon = 4;
    for (const int ply : view.pliesUpTo(shortestShown)) {
        const SquareSet area = areaAround(view.start(), view.good.squareAt(ply));
        if (!isLastSafeMove(view.good, ply, area)) {
            continue;
        }
        // The tempo is real only if the side makes one move more there than the rival.
        const auto surplus = [&](const Variation& line, int last) {
            int moves = 0;
            for (int index = 0; index <= last; ++index) {
                moves += !area.contains(line.squareAt(index)) ? 0
                         : line.moverAt(index) == view.side   ? 1
                                                              : -1;
            }
            return moves;
        };
        for (const int answer : view.reversed().pliesUpTo(horizon)) {
            if (isLastSafeMove(view.bad, answer, area) &&
                surplus(view.good, horizon + 2) > surplus(view.bad, horizon + 2) &&
                surplus(view.good, ply) > surplus(view.bad, answer) && view.isKeyMove(ply)) {
                return Finding{.good = {.fact = Fact::GainsTempo, .key = view.good.momentAt(ply)},
                               .bad = {.fact = answer == 0 ? Fact::TakesTempo : Fact::LosesTempo,
                                       .result = view.bad.momentAt(answer)},
                               .lastPly = std::max(ply, answer) + 1,
                               .area = area};
            }
        }
    }
    return std::nullopt;
}

} // namespace flipside::detect
