#pragma once

#include "tests/support/library.h"

namespace flipside::test {

/// Anna Rossi has White five times. She answers f5 with d6 three times, twice on another side of
/// the board, and twice with f4. Two of her games meet in the Tiger by different orders. Dora makes
/// the same error twice.
inline QByteArray clubGames() {
    QByteArray pgn;
    int day = 10;
    const auto add = [&](const char* black, const char* white, const QByteArray& result,
                         const char* moves) {
        pgn += pgnOf(black, white, moves,
                     "[Date \"2024.01." + QByteArray::number(++day) + "\"]\n[Result \"" + result +
                         "\"]\n");
    };
    add("Bob", "Anna Rossi", "20-44", "f5 d6 c3 d3 c4 f4");
    add("Bob", "Anna Rossi", "30-34", "c4 e3 f5 e6 f6 c5");
    add("Carl", "anna rossi", "32-32", "e6 f4 e3");
    add("Carl", "Anna Rossi", "40-24", "f5 f4 e3");
    add("Bob", "Anna Rossi", "50-14", "f5 f4 e3 f6");
    add("Anna Rossi", "Bob", "33-31", "f5 f6 e6");
    add("Bob", "Anna Bianchi", "33-31", "f5 f6 e6");
    add("Bob", "Dora", "40-24", "f5 d6 c5 b6");
    add("Bob", "Dora", "40-24", "e6 f4 e3 f2");
    add("???", "?", "33-31", "f5 f6 e6");
    return pgn;
}

} // namespace flipside::test
