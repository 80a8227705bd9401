#pragma once

#include "model/session/annotation.h"

namespace flipside {

struct GameRecord;
struct ReadGame;

/// The tags that more than one format knows.
namespace tag_names {
inline constexpr std::string_view blackElo = "BlackElo";
inline constexpr std::string_view whiteElo = "WhiteElo";
inline constexpr std::string_view komi = "Komi";
inline constexpr std::string_view site = "Site";
inline constexpr std::string_view time = "Time";
/// Seconds for each side, as "300", or with an increment, as "300+2".
inline constexpr std::string_view timeControl = "TimeControl";
inline constexpr std::string_view timeZone = "TimeZone";
inline constexpr std::string_view variant = "Variant";
/// There if the stated result leaves the empty squares out, in a format that usually counts them.
inline constexpr std::string_view scoring = "Scoring";
} // namespace tag_names

inline constexpr std::size_t mostTags = 200;

/// Empty if there is none. A rating is also found as BlackRating or WhiteRating.
std::string_view tagValue(const std::vector<Tag>& tags, std::string_view name);
/// False if the value was not kept: the tag has another already, or there are too many tags.
bool addTag(std::vector<Tag>& tags, std::string_view name, std::string_view value);

/// Marks the opening of an XOT game, and frees spare memory.
void applyTags(ReadGame& game);
/// For a format that gives the empty squares to the winner: a result that does not stays as it is.
void noteScoring(ReadGame& game);

/// Makes the variant say so, if the game has a dealt opening.
void tagDealtOpening(std::vector<Tag>& tags, const GameRecord& record);
/// The tags that are still true of the game, and that no reader could take for anything else.
std::vector<Tag> tagsToWrite(const GameRecord& record);

} // namespace flipside
