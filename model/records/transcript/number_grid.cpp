#include "model/records/transcript/number_grid.h"

#include "model/base/ascii.h"
#include "model/records/notation.h"
#include "model/records/transcript/grid_row.h"

#include <bitset>
#include <span>

namespace flipside {
namespace {

constexpr int usualGridSize = 8;
constexpr int smallestGridSize = 6;

bool isCentreLine(int line, int size) {
    return line == size / 2 - 1 || line == size / 2;
}

/// A web page shows the first four discs as pictures, which a copy of its text leaves out.
void restoreCentre(std::vector<GridCell>& cells, std::size_t at) {
    cells.insert(cells.begin() + static_cast<std::ptrdiff_t>(at), 2, GridCell{});
}

/// Takes off the margin and the numbers of the rows. No game starts on a1, so they are no moves.
void dropRowLabels(std::vector<GridRow>& rows) {
    const auto top = std::span(rows).first(smallestGridSize);
    const auto dropFirstCells = [&] {
        for (GridRow& row : rows) {
            row.cells.erase(row.cells.begin(), row.cells.begin() + (row.cells.empty() ? 0 : 1));
        }
    };
    const auto isLabelled = [&](std::size_t column) {
        return std::ranges::all_of(top, [&](const GridRow& row) {
            return row.cells.size() > column && row.cells[column].number == &row - rows.data() + 1;
        });
    };
    if (!isLabelled(0) && isLabelled(1) && rows.front().cells.front().isBlank()) {
        dropFirstCells();
    }
    if (!isLabelled(0)) {
        return;
    }
    dropFirstCells();
    const auto endsInLabel = [&](const GridRow& row) {
        return !row.cells.empty() && row.cells.back().number == &row - rows.data() + 1;
    };
    if (std::ranges::all_of(top, endsInLabel)) {
        for (GridRow& row : rows) {
            row.cells.resize(row.cells.size() - (endsInLabel(row) ? 1 : 0));
        }
    }
}

/// False if the row cannot have that many squares.
bool fitRow(GridRow& row, int index, int size) {
    auto& cells = row.cells;
    const bool lacksCentre = isCentreLine(index, size) && std::ssize(cells) == size - 2;
    if (lacksCentre && (!row.isDelimited || cells[size / 2 - 1].number || cells[size / 2].number)) {
        restoreCentre(cells, size / 2 - 1);
    }
    while (std::ssize(cells) > size && cells.back().isBlank()) {
        cells.pop_back();
    }
    // Editors trim the empty cells off the end of a line.
    const bool fits = row.isDelimited ? std::ssize(cells) <= size : std::ssize(cells) == size;
    cells.resize(size);
    return fits;
}

/// Whether these are the numbers of moves, perhaps with a slip among them, and not any numbers.
bool countsMoves(const NumberGrid& grid) {
    std::bitset<GridCell::highestNumber + 1> seen;
    for (const auto& [number, square] : grid.moves) {
        seen.set(number);
    }
    const auto count = std::ssize(grid.moves);
    const auto inRange = std::ranges::count_if(
        grid.moves, [&](const auto& move) { return move.first <= count + count / 4 + 1; });
    return count > 0 && 4 * static_cast<std::ptrdiff_t>(seen.count()) >= 3 * count &&
           4 * inRange >= 3 * count && (seen[1] || seen[2]);
}

bool touchesDisc(const Board& board, Square square) {
    return std::ranges::any_of(board.squares(), [&](Square near) {
        return board[near] != Piece::Empty && std::abs(near.column - square.column) <= 1 &&
               std::abs(near.row - square.row) <= 1;
    });
}

std::optional<NumberGrid> gridOf(const std::vector<GridCell>& cells, int size, std::string badRow) {
    NumberGrid grid{findGame(othelloFamily, size), {.size = size}, {}, std::move(badRow)};
    bool isCentreFree = true;
    for (const Square square : grid.start.squares()) {
        const GridCell cell = cells[grid.start.indexOf(square)];
        grid.start[square] = cell.disc;
        if (cell.number > 0) {
            grid.moves.emplace_back(cell.number, square);
            isCentreFree = isCentreFree &&
                           !(isCentreLine(square.row, size) && isCentreLine(square.column, size));
        }
    }
    if (!countsMoves(grid) || !isCentreFree) {
        return std::nullopt;
    }
    std::ranges::sort(grid.moves);
    const Square first = grid.moves.front().second;
    // Without both colours, the marks say only that the first discs stand there.
    if (grid.start.count(Piece::Black) == 0 || grid.start.count(Piece::White) == 0) {
        grid.start = grid.game->start()->board();
    } else if (grid.start != grid.game->start()->board()) {
        Board turned = grid.start;
        turned.sideToMove = Side::White;
        const auto allowsFirst = [&](const Board& board) {
            return grid.game->setUp(board)->isLegal(first);
        };
        // Only White's first move, or an odd number of discs, shows that White starts.
        const bool isOdd = grid.start.count(Piece::Empty) % 2 == 1;
        if (allowsFirst(turned) && (isOdd || !allowsFirst(grid.start))) {
            grid.start = turned;
        }
    }
    return touchesDisc(grid.start, first) || !grid.badRow.empty() ? std::optional(grid)
                                                                  : std::nullopt;
}

std::optional<NumberGrid> takeGridOfRows(GridRow first, std::string_view line,
                                         LineReader& following) {
    std::vector<GridRow> rows{std::move(first)};
    std::vector<std::pair<std::string_view, LineReader>> lines{{line, following}};
    LineReader ahead = following;
    for (int count = 0; count < 3 * Board::maxSize && rows.size() < Board::maxSize; ++count) {
        if (ahead.atEnd()) {
            break;
        }
        const std::string_view next = ahead.next();
        auto row = readGridRow(next);
        if (!row) {
            break;
        }
        if (!row->cells.empty()) {
            rows.push_back(std::move(*row));
            lines.emplace_back(next, ahead);
        }
    }
    if (rows.size() < smallestGridSize) {
        return std::nullopt;
    }
    // Trimming may leave the last row its first cell and no tab.
    if (rows.back().cells.size() == 1 && line.find('\t') != std::string_view::npos) {
        rows.back().isDelimited = true;
    }
    dropRowLabels(rows);
    const auto isAsLargeAs = [&](int size) {
        return std::ssize(rows) >= size && std::ranges::any_of(rows, [&](const GridRow& row) {
                   return std::ssize(row.cells) >= size - (row.isDelimited ? 0 : 1);
               });
    };
    const bool isUsual =
        rows.front().isDelimited ? std::ssize(rows) >= usualGridSize : isAsLargeAs(usualGridSize);
    const int size =
        isAsLargeAs(Board::maxSize) ? Board::maxSize : (isUsual ? usualGridSize : smallestGridSize);

    std::vector<GridCell> cells;
    std::string badRow;
    for (int index = 0; index < size; ++index) {
        if (!fitRow(rows[index], index, size)) {
            if (!badRow.empty()) {
                return std::nullopt;
            }
            badRow = ascii::trimmed(lines[index].first);
            rows[index].cells.assign(size, GridCell{});
        }
        cells.insert(cells.end(), rows[index].cells.begin(), rows[index].cells.end());
    }
    auto grid = gridOf(cells, size, std::move(badRow));
    if (grid) {
        following = lines[size - 1].second;
    }
    return grid;
}

/// The rows of a table with tabs, if they are no more than a board has.
std::vector<GridRow> takeTabbedRows(GridRow first, std::string_view line, LineReader& following) {
    std::vector<GridRow> rows;
    bool hasTabs = false;
    LineReader ahead = following;
    std::optional<GridRow> row = std::move(first);
    std::bitset<GridCell::highestNumber + 1> seen;
    int repeats = 0;
    for (int count = 0; row && count < 3 * Board::maxSize; ++count) {
        const bool isTabbed = row->isDelimited && line.find('\t') != std::string_view::npos;
        if (!isTabbed && row->cells.size() > 1) {
            break;
        }
        for (const GridCell cell : row->cells) {
            repeats += cell.number > 0 && seen[cell.number] ? 1 : 0;
            seen.set(cell.number);
        }
        // One may be a slip. More show early that this is some other table.
        if (repeats > 1) {
            return {};
        }
        if (!row->cells.empty()) {
            hasTabs = hasTabs || isTabbed;
            rows.push_back(std::move(*row));
            following = ahead;
        }
        if (ahead.atEnd() || rows.size() > Board::maxSize) {
            break;
        }
        line = ahead.next();
        row = readGridRow(line);
    }
    return hasTabs && rows.size() <= Board::maxSize ? rows : std::vector<GridRow>();
}

/// The grid with its first row on line `top`, after `indent` empty squares. Empty if that puts one
/// of the first discs outside the centre.
std::optional<NumberGrid> placeRows(const std::vector<GridRow>& rows, int size, int top,
                                    int indent) {
    std::vector<GridCell> cells(static_cast<std::size_t>(size) * size);
    for (int index = 0; index < std::ssize(rows); ++index) {
        int column = index == 0 ? indent : 0;
        for (const GridCell cell : rows[index].cells) {
            if (cell.disc != Piece::Empty &&
                !(isCentreLine(top + index, size) && isCentreLine(column, size))) {
                return std::nullopt;
            }
            cells[(top + index) * size + column++] = cell;
        }
    }
    return gridOf(cells, size, {});
}

struct TrimmedGrid {
    std::optional<NumberGrid> grid;
    bool isSound = false;
    LineReader end;
};

/// Trimming a table with tabs takes off the empty squares before its first mark and after its last.
/// The rows then lie where the most moves are legal.
TrimmedGrid findTrimmedGrid(const GridRow& first, std::string_view line, LineReader following) {
    const auto rows = takeTabbedRows(first, line, following);
    TrimmedGrid best{.end = following};
    const int height = static_cast<int>(rows.size());
    int width = 0;
    for (const GridRow& row : rows) {
        width = std::max(width, static_cast<int>(row.cells.size()));
    }
    // Only a row between two others is sure to be whole.
    const bool isSmall = width == smallestGridSize && height > 2 && height <= width;
    const int size = isSmall || width == Board::maxSize ? width : usualGridSize;
    if (height < 2 || width > size) {
        return best;
    }
    int mostMoves = 0;
    for (int indent = size - static_cast<int>(first.cells.size()); indent >= 0; --indent) {
        for (int top = 0; top + height <= size; ++top) {
            const auto grid = placeRows(rows, size, top, indent);
            if (!grid) {
                continue;
            }
            RecordBuilder trial(*grid->game, grid->start);
            grid->playIn(trial, 0);
            if (!trial.isBroken()) {
                return {grid, true, following};
            }
            if (trial.movesInLine() > std::max(mostMoves, 1)) {
                mostMoves = trial.movesInLine();
                best.grid = grid;
            }
        }
    }
    return best;
}

/// All the squares in one line, or those of a full board a few to a line, as browsers copy them.
std::optional<NumberGrid> takeGridOfCells(std::vector<GridCell> cells, LineReader& following) {
    constexpr std::size_t squares = usualGridSize * usualGridSize;
    constexpr std::size_t centre = 27;
    constexpr int mostLines = 4 * squares;
    LineReader ahead = following;
    std::bitset<GridCell::highestNumber + 1> seen;
    std::size_t checked = cells.size() == squares ? squares : 0;
    for (int count = 0; checked < squares; ++count) {
        for (; checked < cells.size(); ++checked) {
            const bool isCentre = isCentreLine(checked / usualGridSize, usualGridSize) &&
                                  isCentreLine(checked % usualGridSize, usualGridSize);
            if (cells[checked].number > 0 &&
                (checked == centre || checked == centre + usualGridSize)) {
                restoreCentre(cells, checked);
            }
            const int number = cells[checked].number;
            if (!isCentre && (number == 0 || seen[number] || (number == 1 && checked == 0))) {
                return std::nullopt;
            }
            seen.set(number);
        }
        if (checked >= squares) {
            break;
        }
        auto row = ahead.atEnd() || count == mostLines ? std::nullopt : readGridRow(ahead.next());
        if (!row) {
            return std::nullopt;
        }
        cells.insert(cells.end(), row->cells.begin(), row->cells.end());
    }
    auto grid = cells.size() == squares ? gridOf(cells, usualGridSize, {}) : std::nullopt;
    if (grid) {
        following = ahead;
    }
    return grid;
}

} // namespace

void NumberGrid::playIn(RecordBuilder& builder, std::size_t offset) const {
    int expected = 1;
    for (std::size_t index = 0; index < moves.size() && !builder.isBroken(); ++index) {
        const auto [number, square] = moves[index];
        // Some sheets give a pass a number too.
        if (number == expected + 1 && builder.state()->mustPass()) {
            ++expected;
        }
        if (number != expected) {
            builder.fail(Fault::NumberMissing, std::to_string(expected), offset);
        } else if (index + 1 < moves.size() && moves[index + 1].first == number) {
            builder.fail(Fault::NumberRepeated, std::to_string(number), offset);
        }
        builder.play(square, {}, offset);
        ++expected;
    }
}

std::optional<NumberGrid> takeNumberGrid(std::string_view line, LineReader& following) {
    auto row = readGridRow(line);
    if (!row || row->cells.empty()) {
        return std::nullopt;
    }
    // A row has at most a margin and two labels besides its squares.
    const bool isRow = (row->isDelimited || row->cells.size() >= smallestGridSize - 1) &&
                       row->cells.size() <= 2 * Board::maxSize;
    const TrimmedGrid trimmed = findTrimmedGrid(*row, line, following);
    if (!trimmed.isSound) {
        auto grid = isRow ? takeGridOfRows(*row, line, following) : std::nullopt;
        grid = grid ? grid : takeGridOfCells(std::move(row->cells), following);
        if (grid || !trimmed.grid) {
            return grid;
        }
    }
    following = trimmed.end;
    return trimmed.grid;
}

} // namespace flipside
