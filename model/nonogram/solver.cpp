#include "model/nonogram/solver.h"

#include "model/nonogram/line_solver.h"

#include <algorithm>
#include <numeric>

namespace flipside {
namespace {

/// A grid being solved, held both by rows and by columns.
struct Deductions {
    PerLine<LineBits> lines;
    int unknownCells = 0;
    /// The rows and the columns that may have more to give.
    WideBits staleRows = 0;
    WideBits staleColumns = 0;

    explicit Deductions(const Marks& marks)
        : unknownCells(static_cast<int>(marks.squaresWith(Mark::Blank).size())),
          staleRows((WideBits{1} << marks.rows()) - 1),
          staleColumns((WideBits{1} << marks.columns()) - 1) {
        for (const Line line : marks.lines()) {
            (line.isRow ? lines.rows : lines.columns).push_back(LineBits::of(marks, line));
        }
    }

    Mark operator[](Square square) const {
        const LineBits& row = lines.rows[square.row];
        if ((row.filled >> square.column & 1) != 0) {
            return Mark::Filled;
        }
        return (row.crossed >> square.column & 1) != 0 ? Mark::Crossed : Mark::Blank;
    }

    void set(Square square, Mark mark) {
        const auto kind = mark == Mark::Filled ? &LineBits::filled : &LineBits::crossed;
        lines.rows[square.row].*kind |= WideBits{1} << square.column;
        lines.columns[square.column].*kind |= WideBits{1} << square.row;
        staleRows |= WideBits{1} << square.row;
        staleColumns |= WideBits{1} << square.column;
        --unknownCells;
    }

    Marks marks() const {
        Marks result(static_cast<int>(lines.columns.size()), static_cast<int>(lines.rows.size()));
        for (const Square square : result.squaresWith(Mark::Blank)) {
            result[square] = (*this)[square];
        }
        return result;
    }
};

class PuzzleSolver {
public:
    PuzzleSolver(const Clues& clues, std::stop_token stop, std::int64_t effort)
        : clues_(clues), squares_(blankGridFor(clues).squaresWith(Mark::Blank)),
          stop_(std::move(stop)), effort_(effort), limit_(effort) {}

    /// Solves lines until none has more to give. False on a contradiction.
    bool propagate(Deductions& known) {
        while (known.staleRows != 0 || known.staleColumns != 0) {
            for (const bool isRow : {true, false}) {
                for (WideBits& stale = isRow ? known.staleRows : known.staleColumns; stale != 0;
                     stale &= stale - 1) {
                    if (!settle(known, {isRow, firstCell(stale)})) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    PuzzleCheck check(const Marks& given) {
        Deductions known(given);
        if (total(clues_.rows) != total(clues_.columns) || !propagate(known)) {
            return {.solutions = 0, .certain = given};
        }
        if (known.unknownCells == 0) {
            return {1, known.marks(), known.marks(), true};
        }

        // Plain guessing is quick where solutions are many; probing, where they are hard to find.
        limit_ = effort_ / 5;
        if (!probe(known)) {
            return {.solutions = 0, .certain = given};
        }
        limit_ = spent_ + effort_ / 20;
        bool isDecided = search(known, false);
        limit_ = effort_;
        isDecided = isDecided || search(known, true);

        PuzzleCheck result{.certain = known.marks()};
        if (isDecided) {
            result.solutions = static_cast<int>(found_.size());
        }
        if (!found_.empty()) {
            result.solution = found_.front();
        }
        if (result.solutions == 1) {
            result.certain = found_.front();
        }
        return result;
    }

private:
    static int total(const std::vector<Clue>& clues) {
        return std::transform_reduce(
            clues.begin(), clues.end(), 0, std::plus(),
            [](const Clue& clue) { return std::reduce(clue.begin(), clue.end()); });
    }

    bool isOutOfEffort() const { return spent_ >= limit_ || stop_.stop_requested(); }

    bool settle(Deductions& known, Line line) {
        ++spent_;
        const LineBits before = known.lines[line];
        const auto facts =
            solveLine(clues_[line],
                      static_cast<int>((line.isRow ? clues_.columns : clues_.rows).size()), before);
        if (!facts) {
            return false;
        }
        const WideBits learned =
            (facts->certain.filled ^ before.filled) | (facts->certain.crossed ^ before.crossed);
        for (WideBits left = learned; left != 0; left &= left - 1) {
            const int place = firstCell(left);
            known.set(line.at(place),
                      (facts->certain.filled >> place & 1) != 0 ? Mark::Filled : Mark::Crossed);
        }
        return true;
    }

    std::optional<Deductions> assuming(Deductions known, Square square, Mark mark) {
        known.set(square, mark);
        return propagate(known) ? std::optional(std::move(known)) : std::nullopt;
    }

    /// Tries each unknown cell both ways, and keeps what follows where one way fails. False on a
    /// contradiction. It also notes the cell that settles the most whichever way it goes.
    bool probe(Deductions& known) {
        for (int unknownBefore = -1; unknownBefore != known.unknownCells;) {
            unknownBefore = known.unknownCells;
            int mostSettled = 0;
            for (const Square square : squares_) {
                if (known[square] != Mark::Blank || isOutOfEffort()) {
                    continue;
                }
                auto filled = assuming(known, square, Mark::Filled);
                auto crossed = assuming(known, square, Mark::Crossed);
                if (!filled && !crossed) {
                    return false;
                }
                if (!filled || !crossed) {
                    known = std::move(filled ? *filled : *crossed);
                } else if (const int settled = (known.unknownCells - filled->unknownCells) *
                                               (known.unknownCells - crossed->unknownCells);
                           settled > mostSettled) {
                    mostSettled = settled;
                    bestGuess_ = square;
                }
            }
        }
        return true;
    }

    /// True if it has found every solution, or two.
    bool search(const Deductions& start, bool probes) {
        for (std::vector<Deductions> open{start}; !open.empty() && found_.size() < 2;) {
            Deductions known = std::move(open.back());
            open.pop_back();
            if (!propagate(known) || (probes && !probe(known))) {
                continue;
            }
            if (known.unknownCells == 0) {
                if (Marks solution = known.marks(); found_.empty() || found_.front() != solution) {
                    found_.push_back(std::move(solution));
                }
                continue;
            }
            if (isOutOfEffort()) {
                return false;
            }
            const Square guess =
                probes ? bestGuess_ : *std::ranges::find(squares_, Mark::Blank, [&](Square square) {
                    return known[square];
                });
            for (const Mark mark : {Mark::Crossed, Mark::Filled}) {
                open.emplace_back(known).set(guess, mark);
            }
        }
        return true;
    }

    const Clues& clues_;
    std::vector<Square> squares_;
    std::stop_token stop_;
    std::int64_t effort_;
    /// For the present stage.
    std::int64_t limit_;
    std::int64_t spent_ = 0;
    Square bestGuess_;
    std::vector<Marks> found_;
};

} // namespace

PuzzleCheck checkPuzzle(const Clues& clues, const Marks& given, const std::stop_token& stop,
                        std::int64_t effort) {
    return PuzzleSolver(clues, stop, effort).check(given);
}

Marks solveByLines(const Clues& clues) {
    Deductions known(blankGridFor(clues));
    PuzzleSolver(clues, {}, 0).propagate(known);
    return known.marks();
}

} // namespace flipside
