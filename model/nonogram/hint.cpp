#include "model/nonogram/hint.h"

#include "model/nonogram/line_solver.h"
#include "model/nonogram/solver.h"

namespace flipside {
namespace {

using HintKind = PuzzleHint::Kind;

/// A cell to fill if there is one, from the line that gives the most, as that is the easiest to
/// see.
std::optional<PuzzleHint> hintFromOneLine(const PerLine<std::optional<LineFacts>>& facts,
                                          const Marks& marks) {
    std::optional<PuzzleHint> best;
    std::pair<int, int> most{0, 0};
    for (const Line line : marks.lines()) {
        const LineBits known = LineBits::of(marks, line);
        const WideBits filled = facts[line]->certain.filled ^ known.filled;
        const WideBits crossed = facts[line]->certain.crossed ^ known.crossed;
        if (const std::pair gain{countBits(filled), countBits(crossed)}; gain > most) {
            most = gain;
            best = {HintKind::LineLogic, line, line.at(firstCell(filled != 0 ? filled : crossed)),
                    filled != 0 ? Mark::Filled : Mark::Crossed};
        }
    }
    return best;
}

std::optional<Square> firstWrongMark(const Marks& marks, const Marks& certain) {
    for (std::size_t index = 0; index < marks.cells().size(); ++index) {
        const Square square = marks.squareOf(index);
        if (marks[square] != Mark::Blank && certain[square] != Mark::Blank &&
            marks[square] != certain[square]) {
            return square;
        }
    }
    return std::nullopt;
}

} // namespace

PuzzleHint findHint(const Clues& clues, const Marks& marks, const std::stop_token& stop) {
    const PuzzleCheck whole = checkPuzzle(clues, stop);
    if (whole.solutions == 0) {
        return {HintKind::NoSolution};
    }
    if (const auto square = firstWrongMark(marks, whole.certain)) {
        return {HintKind::WrongMark, {}, square, marks[*square]};
    }
    const auto facts = solveLines(clues, marks);
    for (const Line line : marks.lines()) {
        if (!facts[line]) {
            return {HintKind::WrongLine, line};
        }
    }

    // Where there are several solutions, the marks so far have chosen among them.
    const PuzzleCheck onward = whole.solutions == 1 ? whole : checkPuzzle(clues, marks, stop);
    if (onward.solutions == 0) {
        return {HintKind::DeadEnd};
    }
    if (const auto hint = hintFromOneLine(facts, marks)) {
        return *hint;
    }
    const auto blanks = marks.squaresWith(Mark::Blank);
    for (const Square square : blanks) {
        if (onward.certain[square] != Mark::Blank) {
            return {HintKind::DeepLogic, {}, square, onward.certain[square]};
        }
    }
    if (onward.solutions == 2) {
        return {HintKind::FreeChoice, {}, blanks.front(), (*onward.solution)[blanks.front()]};
    }
    return {HintKind::Undecided};
}

} // namespace flipside
