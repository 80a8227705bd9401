#pragma once

#include "model/session/game_tree.h"
#include "model/study/verdict.h"

#include <functional>
#include <stop_token>

namespace flipside {

/// A move that waits to be judged.
struct ReviewTask {
    NodeId node = GameTree::root;
    StatePtr before;
    Move move;
};

/// The moves that lead to a node and have no appraisal yet. Passes and dealt moves get none.
std::vector<ReviewTask> reviewTasks(const GameTree& tree, NodeId end);

struct ThinkingLimits;

/// Shares the moves out among threads, whose number changes no result. `report` is called from any
/// of them, but never twice at once.
void appraiseAll(const Game& game, const std::vector<ReviewTask>& tasks,
                 const ThinkingLimits& limits, const std::stop_token& stop,
                 const std::function<void(NodeId, const Appraisal&)>& report);

/// Empty for a move that has not been appraised.
std::optional<Verdict> verdictAt(const Game& game, const GameTree& tree, NodeId node);

/// What the appraisals along one line add up to.
class Review {
public:
    struct Entry {
        NodeId node = GameTree::root;
        Side mover = Side::Black;
        int moveNumber = 0;
        Verdict verdict = Verdict::Best;
        /// The mover's winning chances, with the best move and with the one played.
        double chancesBefore = 0;
        double chancesAfter = 0;
        Score loss = 0;

        double lostChances() const { return chancesBefore - chancesAfter; }
        double blackChances() const { return mover == Side::Black ? chancesAfter : -chancesAfter; }
    };

    Review() = default;
    Review(const Game& game, const GameTree& tree, NodeId end);

    const std::vector<Entry>& entries() const { return entries_; }
    /// The number of the line's last move.
    int length() const { return length_; }
    int unjudged() const { return unjudged_; }

    /// From 0 to 1, over the moves in which a side had a choice. Empty if it had none.
    std::optional<double> accuracy(Side side) const;
    Score loss(Side side) const;
    /// The error after which the side that ends behind never drew level again; failing that, its
    /// worst. In a level game, the worst of either side.
    std::optional<NodeId> turningPoint() const;
    /// The mistakes and blunders of one side or of both, the worst first. If there are none, the
    /// inaccuracies.
    std::vector<NodeId> mistakes(std::optional<Side> side) const;
    /// Whether those are only inaccuracies.
    bool hasOnlySmallMistakes(std::optional<Side> side) const;

private:
    std::vector<Entry> entries_;
    int length_ = 0;
    int unjudged_ = 0;
};

} // namespace flipside
