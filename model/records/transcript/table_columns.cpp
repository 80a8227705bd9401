#include "model/records/transcript/table_columns.h"

#include "model/base/ascii.h"
#include "model/records/notation.h"

namespace flipside {
namespace {

constexpr std::size_t mostColumns = 1000;

/// A quote anywhere else, as in `12" board`, is only a character.
bool opensCell(std::string_view line, std::size_t quote, char separator) {
    const std::size_t before = line.substr(0, quote).find_last_not_of(' ');
    return before == std::string_view::npos || line[before] == separator;
}

/// A line, with those below it if it leaves a quote open and they soon close it.
std::string wholeRow(std::string_view line, LineReader& following, char separator) {
    constexpr int mostLines = 64;
    const auto hasOddQuotes = [](std::string_view text) {
        return std::ranges::count(text, '"') % 2 == 1;
    };
    std::string row(line);
    if (!hasOddQuotes(line) || !opensCell(line, line.rfind('"'), separator)) {
        return row;
    }
    LineReader ahead = following;
    for (int count = 0; count < mostLines && !ahead.atEnd(); ++count) {
        const std::string_view next = ahead.next();
        row.append(" ").append(next);
        const bool closesCell = ascii::trimmed(next).ends_with('"') ||
                                next.find(std::string{'"', separator}) != std::string_view::npos;
        if (hasOddQuotes(next) && closesCell) {
            following = ahead;
            return row;
        }
        // A line like a row is not swallowed on the strength of one stray quote.
        if (next.find(separator) != std::string_view::npos) {
            break;
        }
    }
    return std::string(line);
}

std::vector<std::string> splitCells(std::string_view line, char separator) {
    std::vector<std::string> cells(1);
    bool isQuoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == separator && !isQuoted && cells.size() < mostColumns) {
            cells.emplace_back();
        } else if (line[at] != '"' || (!isQuoted && !opensCell(line, at, separator))) {
            cells.back() += line[at];
        } else if (isQuoted && line.substr(at + 1).starts_with('"')) {
            cells.back() += line[++at];
        } else {
            isQuoted = !isQuoted;
        }
    }
    for (std::string& cell : cells) {
        cell = std::string(ascii::trimmed(cell));
    }
    return cells;
}

/// "Black Player" and "black_player" alike become "blackplayer".
std::string plainName(const std::string& heading) {
    std::string name;
    for (const char c : heading) {
        if (ascii::isLetter(c)) {
            name += ascii::lower(c);
        }
    }
    return name;
}

} // namespace

std::optional<TableColumns> TableColumns::fromHeading(std::string_view line) {
    for (const char separator : {'\t', ';', ',', '|'}) {
        TableColumns columns;
        columns.separator_ = separator;
        for (const std::string& cell : splitCells(line, separator)) {
            columns.names_.push_back(plainName(cell));
        }
        const auto moves = std::ranges::find_if(columns.names_, [](const std::string& name) {
            return ascii::isAnyOf(
                name, {"moves", "gamemoves", "movelist", "transcript", "kifu", "sequence"});
        });
        columns.movesColumn_ = moves - columns.names_.begin();
        if (columns.names_.size() > 1 && moves != columns.names_.end()) {
            return columns;
        }
    }
    return std::nullopt;
}

std::optional<TableColumns::Row> TableColumns::read(std::string_view line,
                                                    LineReader& following) const {
    const auto cells = splitCells(wholeRow(line, following, separator_), separator_);
    if (cells.size() <= movesColumn_) {
        return std::nullopt;
    }
    // Cells to spare mean that the moves themselves were written with the separator between them.
    const std::size_t spare = cells.size() - std::min(cells.size(), names_.size());
    const auto cell = [&](std::initializer_list<std::string_view> wanted) {
        const auto name = std::ranges::find_if(
            names_, [&](const std::string& one) { return ascii::isAnyOf(one, wanted); });
        std::size_t column = name - names_.begin();
        column += column > movesColumn_ ? spare : 0;
        return name != names_.end() && column < cells.size() ? cells[column] : std::string();
    };
    Row row{
        {},
        {{cell({"black", "blackname", "blackplayer"}), cell({"white", "whitename", "whiteplayer"})},
         cell({"event", "tournament"}),
         readDate(cell({"date", "year"}))}};
    for (std::size_t column = movesColumn_; column <= movesColumn_ + spare; ++column) {
        row.moves.append(cells[column]).append(" ");
    }
    return row;
}

} // namespace flipside
