#pragma once

#include "model/game/game_state.h"
#include "model/game/study_plan.h"
#include "model/players/level.h"
#include "model/search/search_request.h"

#include <string_view>

namespace flipside {

class HashTable;
class Referee;

/// What a game calls its two sides.
enum class SideNames : std::uint8_t { BlackAndWhite, BadAndGood, CrossAndNought };

/// What a character looks for in a move, in place of searching.
enum class Instinct : std::uint8_t { Greed, Caution };

struct GameFacts {
    /// As given to `--game`.
    std::string_view id;
    /// What files call the game, whatever the size of its board.
    std::string_view family;
    SideNames sideNames = SideNames::BlackAndWhite;
    /// Whether the count of pieces is the score.
    bool countsPieces = true;
    /// Whether a side can be left without a move.
    bool hasPasses = true;
    /// Whether there are grey pieces, and a token that rations changing them.
    bool hasToken = false;
    /// Whether its openings have names, and can be dealt and explored.
    bool hasOpenings = false;
    Ladder levels{};
    StudyPlan study;
};

/// A game's rules and engine. The states that it is given must be its own.
class Game {
public:
    explicit Game(const GameFacts& facts) : facts_(facts) {}
    virtual ~Game() = default;

    const GameFacts& facts() const { return facts_; }
    std::string_view id() const { return facts_.id; }

    /// Whether a board has this game's size, and only its pieces.
    bool allows(const Board& board) const {
        return board.size == size() &&
               (facts_.hasToken || (!board.token && board.count(Piece::Grey) == 0));
    }

    virtual int size() const = 0;
    virtual StatePtr start() const = 0;
    /// Null for the usual start.
    virtual std::unique_ptr<Referee> referee(const Board* setUp) const = 0;
    /// The game must allow the board.
    virtual StatePtr setUp(const Board& board) const = 0;
    virtual std::uint64_t perft(const GameState& state, int depth) const = 0;
    /// The game must not be over. There is a move in the result however early the search stops.
    virtual SearchResult search(const GameState& state, const SearchRequest& request,
                                HashTable& table) const = 0;
    /// How well a legal move suits an instinct: the higher the better.
    virtual int appeal(const GameState& state, Move move, Instinct instinct) const = 0;

private:
    GameFacts facts_;
};

} // namespace flipside
