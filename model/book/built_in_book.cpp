#include "model/base/included_file.h"
#include "model/book/opening_book.h"

FLIPSIDE_INCLUDE_FILE(bookFile, "openings/reversi.book")

namespace flipside {

const OpeningBook& OpeningBook::builtIn() {
    static const OpeningBook book = read(bookFile());
    return book;
}

} // namespace flipside
