#pragma once

#include "model/base/board.h"
#include "model/library/game_summary.h"

namespace flipside {

class Game;

/// A choice of games, as a player puts it. Texts match without regard to case or accents.
struct GameFilter {
    /// Won and Lost are the chosen player's.
    enum class Result : std::uint8_t { Any, Won, Lost, BlackWon, WhiteWon, Drawn, Unfinished };

    struct Position {
        const Game* game = nullptr;
        Board board;
        /// Only the games that go on with this move, or one that comes to the same.
        std::optional<Move> next;

        bool operator==(const Position&) const = default;
    };

    CollectionId collection = myGames;
    /// Each must be found in some Field.
    std::string words;
    /// A whole name; or, if nobody has it, a part of one.
    std::string player;
    /// In place of a name: whoever has one of the player's own, or played the computer.
    bool isMine = false;
    /// The colour of that player.
    std::optional<Side> side;
    std::string event;
    int firstYear = 0;
    int lastYear = 0;
    /// A name of namedOpenings. Its variations match too.
    std::string opening;
    Result result = Result::Any;
    std::optional<Position> position;

    bool hasPlayer() const { return isMine || !player.empty(); }
    bool choosesAll() const { return *this == GameFilter{.collection = collection}; }

    bool operator==(const GameFilter&) const = default;
};

struct GameOrder {
    enum class Key : std::uint8_t { Added, Black, White, Result, Event, Date, Accuracy };

    Key key = Key::Added;
    bool isDescending = false;

    bool operator==(const GameOrder&) const = default;
};

} // namespace flipside
