#pragma once

#include "model/records/game_record.h"
#include "model/records/problem.h"

#include <optional>
#include <string>
#include <string_view>

/// The small notations that several formats share.
namespace flipside {

/// The family of the Reversi games, as GGF and GTP call it.
inline constexpr std::string_view othelloFamily = "Othello";

/// The family that a file means by a game's name. No name at all means Reversi.
std::string_view familyNamed(std::string_view name);

/// A square, or a pass in any of the ways that programs and people write one.
std::optional<Move> readMove(std::string_view text);

/// "B", "black", "X" and "*", or "W", "white" and "O", in any case.
std::optional<Side> readSide(std::string_view text);
inline char sideLetter(Side side) {
    return side == Side::Black ? 'B' : 'W';
}

/// The ISO form of a date that starts with its year or is in Unix seconds; any other stays as it
/// is.
std::string readDate(std::string_view text);

/// Empty if the game is not over.
Result resultOf(const GameState& end);
/// The stated result, or else that of the main line.
Result resultOf(const GameRecord& record);

/// Why a variant of this name cannot be played, if it is one of those that Flipside knows it
/// cannot.
std::optional<Fault> variantFault(std::string_view name);

std::string onOneLine(std::string text);

/// Puts a backslash before each backslash and each of `specials`. Control characters become spaces,
/// because they would make the file look binary.
std::string escaped(std::string_view text, std::string_view specials);

} // namespace flipside
