#pragma once

#include "model/coach/explanation.h"
#include "model/games/game.h"
#include "model/search/hash_table.h"
#include "model/session/appraisal.h"

#include <functional>

namespace flipside {

/// The move to suggest, set against one that would tempt a person.
struct Hint {
    ScoredLine best;
    /// Where to look.
    SquareSet area;
    /// Empty if no tempting move is worse.
    std::optional<Explanation> explanation;
};

/// The open squares of a move's quarter of the board.
SquareSet areaAround(const GameState& state, Move move);

/// A move beside the best one.
inline Appraisal appraisalOf(const ScoredLine& played, const ScoredLine& best) {
    return {played, best.score > played.score ? std::optional(best) : std::nullopt};
}

/// Scores moves for a student, on one thread. Nothing that it returns after a stop may be used.
class Analyst {
public:
    /// Best first.
    using Scores = std::vector<ScoredLine>;

    /// A depth or a time takes the place of the game's plan, until the end can be solved.
    Analyst(const Game& game, std::stop_token stop, std::optional<int> depth = {},
            std::optional<std::chrono::milliseconds> time = {});

    const Game& game() const { return game_; }

    /// The best of the legal moves, or of all but one.
    ScoredLine best(const GameState& state, std::optional<Move> except = {});
    /// One legal move, or each of them, searched as the plan says.
    ScoredLine score(const GameState& state, Move move);
    Scores scoreAll(const GameState& state);
    /// What a person who does not look ahead would choose.
    Move temptingMove(const GameState& state, Evaluator taste, const std::vector<Move>& among);
    Hint hint(const GameState& state);
    /// The played move and the best are searched to the same depth, unless the book has both and
    /// finds little between them.
    Appraisal appraise(const GameState& state, Move played);
    /// Explains an appraised move, or praises it. The move must be legal; the lines need not be.
    Remark remark(const GameState& state, const Appraisal& appraisal);
    /// Scores every legal move, ever deeper, until all are exact or `effort` has passed. The book
    /// scores the moves that it knows well.
    void analyse(const GameState& state, std::chrono::milliseconds effort,
                 const std::function<void(const Scores&)>& report);

private:
    /// The moves of the opening book that it has followed as deep as the plan asks, the best first.
    Scores bookLines(const GameState& state) const;
    SearchLimits limitsFor(const GameState& state) const;
    ScoredLine search(const GameState& state, SearchRequest request);
    /// Another move, searched as deep as the best one was.
    ScoredLine beside(const GameState& state, const ScoredLine& top, Move move);
    Remark praise(const GameState& state, const ScoredLine& played);

    const Game& game_;
    std::stop_token stop_;
    std::optional<int> depth_;
    std::optional<std::chrono::milliseconds> time_;
    HashTable table_{HashTable::defaultBytes / 2};
};

} // namespace flipside
