#pragma once

#include "model/base/side.h"

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace flipside {

struct GameRecord;

using GameId = std::uint32_t;
using CollectionId = std::int64_t;
/// A library keeps each name, event and date once, under a number. The empty text is 0.
using TextId = std::uint32_t;

inline constexpr CollectionId myGames = 1;

/// The texts of a game that can be searched and sorted.
enum class Field : std::uint8_t { Black, White, Event, Date, Opening, Labels, Game };

enum class Ending : std::uint8_t { Unfinished, BlackWon, WhiteWon, Drawn };

/// All that a search asks of a game. A library stores it as these bytes, so its layout is a format.
struct GameSummary {
    static constexpr std::uint8_t noAccuracy = 255;

    GameId id = 0;
    std::array<TextId, 7> texts{};
    /// 0 if the date gives none.
    std::uint16_t year = 0;
    /// Black's, in pieces on the last board.
    std::int8_t lead = 0;
    Ending ending = Ending::Unfinished;
    /// In percent, once every move has been judged.
    PerSide<std::uint8_t> accuracy{noAccuracy, noAccuracy};
    /// Who sat at this computer, in a game against it.
    PerSide<bool> isPerson{};

    TextId text(Field field) const { return texts[static_cast<std::size_t>(field)]; }
    TextId player(Side side) const {
        return text(side == Side::Black ? Field::Black : Field::White);
    }
    bool isWonBy(Side side) const {
        return ending == (side == Side::Black ? Ending::BlackWon : Ending::WhiteWon);
    }
};
static_assert(sizeof(GameSummary) == 40);

/// A game made ready for a library, which has only to number its texts.
struct GameEntry {
    GameSummary summary;
    std::array<std::string, 7> texts;
    /// Equal for games that isSameGame, on any system.
    std::uint64_t hash = 0;
    std::string packedLine;
    std::string sgf;
};

/// Without its id and its texts.
GameSummary summaryOf(const GameRecord& record);
GameEntry entryOf(const GameRecord& record);

/// The same moves, between the same players, on the same date.
bool isSameGame(const GameRecord& one, const GameRecord& other);

/// The tag that holds the player's own words for a game, such as "to study, club night".
inline constexpr std::string_view labelsTag = "Tags";

} // namespace flipside
