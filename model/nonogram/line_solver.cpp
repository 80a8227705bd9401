#include "model/nonogram/line_solver.h"

namespace flipside {
namespace {

// A "stop" n means that the first n cells are accounted for. Each block takes its cells and the gap
// after it, so the line is given one more cell, which is always a gap. Sets of stops are bits, and
// so every arrangement is followed at once.

constexpr WideBits firstBit = 1;

/// With the stops that are reached by passing over gaps. The carry of an addition does the passing.
WideBits onward(WideBits stops, WideBits gaps) {
    return stops | (((stops & gaps) + gaps) ^ gaps);
}

/// With the stops from which these are reached by passing over gaps.
WideBits backward(WideBits stops, WideBits gaps) {
    for (int stride = 1; gaps != 0; stride *= 2) {
        stops |= gaps & (stops >> stride);
        gaps &= gaps >> stride;
    }
    return stops;
}

/// Where `length` cells in a row are all in the set.
WideBits startsOfRuns(WideBits cells, int length) {
    for (int covered = 1; covered < length; covered += std::min(covered, length - covered)) {
        cells &= cells >> std::min(covered, length - covered);
    }
    return cells;
}

WideBits cellsCovered(WideBits starts, int length) {
    for (int covered = 1; covered < length; covered += std::min(covered, length - covered)) {
        starts |= starts << std::min(covered, length - covered);
    }
    return starts;
}

} // namespace

LineBits LineBits::of(const Marks& marks, Line line) {
    LineBits bits;
    for (int place = 0; place < marks.length(line); ++place) {
        const Mark mark = marks[line.at(place)];
        if (mark != Mark::Blank) {
            (mark == Mark::Filled ? bits.filled : bits.crossed) |= firstBit << place;
        }
    }
    return bits;
}

std::optional<LineFacts> solveLine(const Clue& clue, int length, const LineBits& known) {
    LineFacts facts;
    if (clue.size() > facts.finishedBlocks.size()) {
        return std::nullopt;
    }
    const WideBits cells = (firstBit << length) - 1;
    const WideBits gaps = (cells & ~known.filled) | firstBit << length;

    std::array<WideBits, LineFacts().finishedBlocks.size() + 1> before;
    decltype(before) starts;
    before[0] = onward(firstBit, gaps);
    for (std::size_t block = 0; block < clue.size(); ++block) {
        if (clue[block] > length) {
            return std::nullopt;
        }
        starts[block] = before[block] & startsOfRuns(cells & ~known.crossed, clue[block]) &
                        (gaps >> clue[block]);
        before[block + 1] = onward(starts[block] << (clue[block] + 1), gaps);
    }
    const WideBits end = firstBit << (length + 1);
    if ((before[clue.size()] & end) == 0) {
        return std::nullopt;
    }

    WideBits after = backward(end, gaps);
    WideBits mayBeGap = before[clue.size()] & gaps & (after >> 1);
    WideBits mayBeFilled = 0;
    for (std::size_t block = clue.size(); block-- > 0;) {
        const WideBits possible = starts[block] & (after >> (clue[block] + 1));
        const WideBits covered = cellsCovered(possible, clue[block]);
        after = backward(possible, gaps);
        mayBeFilled |= covered;
        mayBeGap |= possible << clue[block] | (before[block] & gaps & (after >> 1));
        facts.finishedBlocks[block] =
            (covered & ~known.filled) == 0 && (possible & (possible - 1)) == 0;
    }
    facts.certain = {cells & ~mayBeGap, cells & ~mayBeFilled};
    return facts;
}

PerLine<std::optional<LineFacts>> solveLines(const Clues& clues, const Marks& marks) {
    PerLine<std::optional<LineFacts>> facts;
    for (const Line line : marks.lines()) {
        (line.isRow ? facts.rows : facts.columns)
            .push_back(solveLine(clues[line], marks.length(line), LineBits::of(marks, line)));
    }
    return facts;
}

} // namespace flipside
