#pragma once

#include "model/rules/refusal.h"

#include <cstddef>
#include <string>

namespace flipside {

/// Far above any real file, and low enough that no file can exhaust the memory or the patience.
namespace record_limits {
inline constexpr std::size_t fileBytes = std::size_t{512} << 20;
inline constexpr int gamesInFile = 2'000'000;
inline constexpr int movesInGame = 100'000;
inline constexpr int movesInLine = 10'000;
inline constexpr int nesting = 10'000;
/// Values in one game of SGF, GGF or JSON. Each takes far more room in memory than in a file.
inline constexpr int valuesInGame = 500'000;
inline constexpr std::size_t jsonBytesInGame = std::size_t{16} << 20;
inline constexpr int jsonNesting = 100;
/// After so many, the rest of a file is not read.
inline constexpr int jsonSyntaxErrors = 1'000;
} // namespace record_limits

enum class Fault : std::uint8_t {
    // Of one move.
    IllegalMove,
    NotAMove,
    WrongSide,
    // Of one game.
    BadBoard,
    NoSideToMove,
    SetUpInMidGame,
    CutShort,
    UnexpectedText,
    TooManyMoves,
    LineTooLong,
    NestedTooDeep,
    TooManyValues,
    AntiReversi,
    OctagonalBoard,
    OtherGame,
    OtherBoardSize,
    NewerVersion,
    NoMoves,
    BadPosition,
    NumberMissing,
    NumberRepeated,
    BadJson,
    JsonTooDeep,
    JsonTooLarge,
    // Of a whole file.
    NoGame,
    FileTooLarge,
    TooManyGames,
    WthorNames,
    WthorPuzzles,
    WthorBoardSize,
    GamesMissing,
};

struct Problem {
    Fault fault = Fault::NoGame;
    /// What was found there, shortened.
    std::string text;
    /// Where in the decoded text. readGames turns it into a line.
    std::size_t offset = 0;
    /// From 1; 0 where it does not apply.
    int line = 0;
    int moveNumber = 0;
    /// Why, for an illegal move.
    Refusal refusal = Refusal::GameOver;
};

} // namespace flipside
