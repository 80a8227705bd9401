#pragma once

#include "model/session/session.h"
#include "model/study/verdict.h"

namespace flipside {

/// Goes through the mistakes of a reviewed game, the worst first. It works on a copy of the game.
class Retry {
public:
    enum class Stage : std::uint8_t { Asking, Judging, Wrong, Solved, Revealed, Finished };

    /// The person's mistakes on the line on the board; those of both sides unless exactly one
    /// plays.
    static std::vector<NodeId> mistakesIn(const Session& game);

    /// The game must have mistakes.
    explicit Retry(const Session& game);

    Stage stage() const { return stage_; }
    /// The game up to the mistake, and the move tried there. It gives nothing away.
    const Session& session() const { return session_; }
    const GameTree::Node& mistake() const { return game_.tree()[mistakes_[index_]]; }
    const StatePtr& question() const { return game_.tree()[*mistake().parent].state; }
    /// Of the move tried last, once it has been judged.
    const Appraisal& attempt() const { return attempt_; }

    int number() const { return index_ + 1; }
    int count() const { return static_cast<int>(mistakes_.size()); }
    int solved() const { return solved_; }

    /// A legal move, while asking.
    void tryMove(Move move);
    /// Any move that a review would call good is right.
    void judge(const Appraisal& appraisal);
    void askAgain();
    void reveal();
    void next();

private:
    Session game_;
    std::vector<NodeId> mistakes_;
    Session session_;
    Appraisal attempt_;
    Stage stage_ = Stage::Asking;
    int index_ = 0;
    int solved_ = 0;
};

} // namespace flipside
