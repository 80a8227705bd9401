#pragma once

#include "model/base/random.h"
#include "model/nonogram/marks.h"

#include <QStringList>

namespace flipside::test {

/// Rows with spaces between them: `#` filled, `x` crossed, `.` blank.
inline Marks marksOf(const QString& text) {
    const QStringList rows = text.split(' ');
    Marks marks(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
    for (const Square square : marks.squaresWith(Mark::Blank)) {
        marks[square] = static_cast<Mark>(QString(".#x").indexOf(rows[square.row][square.column]));
    }
    return marks;
}

inline QString textOf(const Marks& marks) {
    QString text;
    for (std::size_t index = 0; index < marks.cells().size(); ++index) {
        text += index > 0 && marks.squareOf(index).column == 0 ? " " : "";
        text += ".#x"[static_cast<int>(marks.cells()[index])];
    }
    return text;
}

inline Marks randomPicture(int columns, int rows, int percentFilled, Random& random) {
    Marks picture(columns, rows);
    for (const Square square : picture.squaresWith(Mark::Blank)) {
        picture[square] = random.below(100) < percentFilled ? Mark::Filled : Mark::Blank;
    }
    return picture;
}

} // namespace flipside::test
