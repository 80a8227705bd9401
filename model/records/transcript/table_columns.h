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
        GameInfo info;
    };
    /// Empty if the line has no such column. A quoted cell may go on in the lines that follow.
    std::optional<Row> read(std::string_view line, LineReader& following) const;

private:
    char separator_ = ',';
    std::vector<std::string> names_;
    std::size_t movesColumn_ = 0;
};

} // namespace flipside
