#pragma once

#include "model/base/move.h"

#include <optional>
#include <string_view>
#include <vector>

namespace flipside {

/// A move, something that was probably meant as one, or a word of prose.
struct MoveWord {
    std::string_view text;
    std::optional<Move> move;
    bool isProse = false;
    /// It follows the word before it with nothing between them, as in "f5d6".
    bool isJoined = false;

    bool isSquare() const { return move && !move->isPass(); }
};

/// Splits ASCII-folded text. Numbers, punctuation and the names of the sides are left out.
std::vector<MoveWord> splitMoveWords(std::string_view text);

/// The moves of one line of loose text.
struct MoveRun {
    /// Prose between moves is kept, as a word without a move, so that it gets reported.
    std::vector<MoveWord> words;
    int squares = 0;
    bool followsProse = false;
    bool precedesProse = false;
    /// No two of its squares stand together.
    bool isScattered = true;

    std::vector<std::optional<Move>> moves() const;
};

/// The longest run of moves in a line, with whatever else in the line seems to belong to it.
MoveRun findMoveRun(std::string_view line);

} // namespace flipside
