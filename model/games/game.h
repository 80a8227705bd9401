#pragma once

#include "model/games/idea.h"
#include "model/games/study_plan.h"
#include "model/rules/game_state.h"
#include "model/strategies/game_engine.h"

#include <algorithm>
#include <string_view>
#include <vector>

namespace flipside {

class Referee;

/// What a game calls its two sides.
enum class SideNames : std::uint8_t { BlackAndWhite, BadAndGood, CrossAndNought };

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
    /// The squares that a handicap gives, in order. Empty if the game has no handicap.
    std::vector<Square> handicapSquares;
    /// Those that its coach teaches.
    std::vector<Idea> ideas;
    StudyPlan study;

    bool teaches(Idea idea) const { return std::ranges::find(ideas, idea) != ideas.end(); }
};

/// A game's rules and engine. The states that it is given must be its own.
class Game : public GameEngine {
public:
    explicit Game(GameFacts facts) : facts_(std::move(facts)) {}

    const GameFacts& facts() const { return facts_; }
    std::string_view id() const { return facts_.id; }

    /// Whether a board has this game's size, and only its pieces.
    bool allows(const Board& board) const {
        return board.size == size() &&
               (facts_.hasToken || (!board.token && board.count(Piece::Grey) == 0));
    }

    virtual int size() const = 0;

    /// Null for the usual start.
    virtual std::unique_ptr<Referee> referee(const Board* setUp) const = 0;
    /// The game must allow the board.
    virtual StatePtr setUp(const Board& board) const = 0;
    virtual std::uint64_t perft(const GameState& state, int depth) const = 0;

private:
    GameFacts facts_;
};

} // namespace flipside
