#pragma once

#include "model/nonogram/puzzle.h"

#include <string_view>
#include <variant>

namespace flipside {

inline constexpr std::size_t maxPuzzleBytes = std::size_t{1} << 20;

struct PuzzleProblem {
    enum class Kind : std::uint8_t {
        /// `text` is the key.
        MissingKey,
        RepeatedKey,
        BadSize,
        BadClue,
        /// `expected` and `found` count lines, cells and cells.
        WrongClueCount,
        ClueTooLong,
        WrongGoalSize,
        GoalDisagrees,
        Coloured,
        SeveralPuzzles,
    };

    Kind kind = Kind::MissingKey;
    /// From 1; 0 where it does not apply.
    int line = 0;
    std::string text;
    int expected = 0;
    int found = 0;
};

/// Whether a file is meant as a `.non` puzzle, sound or not.
bool looksLikeNon(std::string_view bytes);

std::variant<Puzzle, PuzzleProblem> readNon(std::string_view bytes);
std::string writeNon(const Puzzle& puzzle);

} // namespace flipside
