#pragma once

#include "model/session/session.h"
#include "model/study/glossary/example.h"
#include "model/study/judged_move.h"
#include "model/training/goal.h"

namespace flipside {

struct Exercise;

/// One thing to find on the board: a position, a goal and a judge.
struct Drill {
    static Drill of(const Exercise& exercise);

    const Game* game = nullptr;
    StatePtr start;
    /// From the start to the position that is asked about.
    std::vector<Move> moves;
    /// Who is shown at the board.
    Seats seats;
    GameInfo info;
    Goal goal = Goal::Good;
    /// First moves that are known to be right, the intended one first. The judge accepts any other
    /// that is as good.
    std::vector<Move> answers;
    std::optional<Move> tempting;
    /// Whether the player is told of the tempting move.
    bool showsTempting = false;
    /// A lesson on the rules, or on counting, has no use for the coach's ideas.
    bool wantsIdeas = true;
    /// If set, the drill asks nothing, and only shows this.
    std::optional<Illustration> illustration;
};

/// What a drill asks at one turn.
struct Question {
    const Game* game = nullptr;
    StatePtr position;
    Goal goal = Goal::Good;
    /// As in a Drill.
    std::vector<Move> answers;
    std::optional<Move> tempting;
    bool wantsIdeas = true;
};

/// A move that was tried, as it has been judged.
struct Attempt {
    /// The remark on a right move, unless it is praise, says why the tempting one is worse. Where
    /// the goal is about the rules, it has no scores.
    JudgedMove move;
    bool isRight = false;
    /// It is sound, and only not the move of the repertoire. That is no miss.
    bool isAlternative = false;
    /// After a right move that is played out: the defence and any passes, up to the player's next
    /// move or the end.
    std::vector<Move> replies;
    /// A right move there.
    std::optional<Move> nextAnswer;
};

// These search, so they belong on a worker thread.
Attempt judgeAttempt(const Question& question, Move move, const std::stop_token& stop = {});
/// The answer, set against the tempting move if there is one.
Hint hintFor(const Question& question, const std::stop_token& stop = {});

} // namespace flipside
