#pragma once

#include "model/base/text.h"
#include "model/records/record_builder.h"

namespace flipside {

/// A game of Reversi as score sheets have it: each square holds the number of the move played
/// there.
struct NumberGrid {
    const Game* game = nullptr;
    Board start;
    /// In the order of their numbers.
    std::vector<std::pair<int, Square>> moves;
    /// A row with too many or too few squares. Then nothing else counts.
    std::string badRow;

    void playIn(RecordBuilder& builder, std::size_t offset) const;
};

/// The grid that starts in `line`, whose other rows are taken from `following`. Empty, with nothing
/// taken, if no grid starts here.
std::optional<NumberGrid> takeNumberGrid(std::string_view line, LineReader& following);

} // namespace flipside
