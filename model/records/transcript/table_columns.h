#pragma once

#include "model/base/text.h"
#include "model/session/annotation.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flipside {

/// The columns of a CSV, or of a table pasted from a spreadsheet, as its heading names them.
class TableColumns {
public:
    /// Empty unless the line is a heading with a column of moves.
    static std::optional<TableColumns> fromHeading(std::string_view line);

    struct Row {
        std::string moves;
        /// A column with no place of its own here is a tag.
        GameInfo info;
        /// What a column of winners says, which is less than a result or the last board does.
        Result winner;
        std::string variant;
    };
    /// Empty if the line has no such column. A quoted cell may go on in the lines that follow.
    std::optional<Row> read(std::string_view line, LineReader& following) const;

private:
    enum class Role : std::uint8_t {
        Tag,
        Moves,
        Black,
        White,
        Event,
        Date,
        Result,
        Winner,
        Variant
    };
    struct Column {
        Role role = Role::Tag;
        std::string tagName;
    };

    static Role roleOf(std::string_view heading);
    static void fill(Row& row, const Column& column, std::string cell);

    char separator_ = ',';
    std::vector<Column> columns_;
    std::size_t movesColumn_ = 0;
};

} // namespace flipside
