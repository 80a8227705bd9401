#pragma once

#include "model/games/built_in.h"
#include "model/games/ywf/position.h"
#include "model/network/features.h"

namespace flipside {

/// The features of the network for YWF.
struct YwfFeatureSet {
    using Position = YwfPosition;

    static constexpr PatternSet pieces{{.boardSize = 9, .radix = 4, .digits = {1, 2, 0, 0, 3}},
                                       {
                                           "a1 b1 c1 d1 e1 f1 g1",
                                           "a1 b1 c1 a2 b2 c2 a3 b3",
                                           "b1 c1 d1 e1 f1 g1 h1",
                                           "b2 c2 d2 e2 f2 g2 h2",
                                           "c3 d3 e3 f3 g3",
                                           "d4 e4 f4 e3 e5",
                                           "a1 b2 c3 d4 e5 f6",
                                       }};
    /// These also tell who can Play on an empty square, or Change a grey piece.
    static constexpr PatternSet mobility{{.boardSize = 9, .radix = 10, .digits = {8, 9, 1, 2, 4}},
                                         {
                                             "a1 b1 a2 b2",
                                             "b1 c1 d1 e1",
                                             "d2 e2 f2",
                                         }};
    static constexpr int counters = 7;
    static constexpr int phases = 33;
    static constexpr auto builtInWeights = builtInYwfWeights;

    [[gnu::always_inline]] static Input<9, counters> input(const Position& position) {
        const Position::Bits empty = position.empty();
        const Position::Bits grey = position.grey();
        const Position::Bits moves = position.flankingSquares() & (empty | grey);
        const Position::Bits replies = position.passed().flankingSquares() & (empty | grey);
        return {.planes = {position.own(), position.theirs(), moves, replies, grey},
                .counters = {countBits(moves & empty), countBits(moves & grey),
                             countBits(replies & empty), countBits(replies & grey),
                             countBits(position.own()), countBits(position.theirs()),
                             countBits(empty)},
                .phase = countBits(empty) / 8 * 3 + position.token() + 1};
    }
};

} // namespace flipside
