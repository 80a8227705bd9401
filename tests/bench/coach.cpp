#include "model/coach/coach.h"

#include "model/records/game_record.h"
#include "model/study/analyst.h"
#include "model/study/verdict.h"
#include "tests/bench/bench.h"

#include <map>
#include <set>
#include <span>

namespace flipside::bench {
namespace {

/// How often pairs of moves get an idea, apart for those that are solved and those that are not.
class IdeaRate {
public:
    void add(bool isExact, bool hasIdea) {
        ++pairs_[isExact ? 1 : 0];
        named_[isExact ? 1 : 0] += hasIdea ? 1 : 0;
    }

    void print(const char* what) const {
        std::printf(
            "  %-24s %5.1f%% of %4d get an idea: %5.1f%% of %4d estimated, %5.1f%% of %4d solved\n",
            what, 100.0 * (named_[0] + named_[1]) / (pairs_[0] + pairs_[1]), pairs_[0] + pairs_[1],
            100.0 * named_[0] / pairs_[0], pairs_[0], 100.0 * named_[1] / pairs_[1], pairs_[1]);
    }

private:
    std::array<int, 2> pairs_{};
    std::array<int, 2> named_{};
};

class CoachTrial {
public:
    CoachTrial(const Game& game, std::optional<int> depth)
        : game_(game), analyst_(game, {}, depth) {}

    void review(const GameRecord& record) {
        const GameTree tree = treeOf(record);
        ideasByGame_.emplace_back();
        for (NodeId node = tree.endOfMainLine(); node != GameTree::root;
             node = *tree[node].parent) {
            const GameState& before = *tree[*tree[node].parent].state;
            if (before.legalMoves().size() == 1) {
                continue;
            }
            const Appraisal appraisal = analyst_.appraise(before, tree[node].move);
            if (verdictByChances(game_, before, appraisal) >= Verdict::Mistake) {
                addMistake(before, appraisal);
            }
            constexpr std::size_t controlEvery = 5;
            if ((tree[node].moveNumber + ideasByGame_.size()) % controlEvery == 0) {
                addControl(before, appraisal.best());
            }
        }
    }

    void print() const {
        mistakes_.print("Mistakes and blunders");
        controls_.print("Control, equal moves");
        printVariety();
        printSpread("  One explanation", times_);
    }

private:
    void addMistake(const GameState& before, const Appraisal& appraisal) {
        const auto start = Clock::now();
        const auto idea = explain(game_, before, appraisal.played, appraisal.best()).idea;
        times_.push_back(millisecondsSince(start));
        mistakes_.add(appraisal.isExact(), idea.has_value());
        if (idea) {
            ideasByGame_.back().push_back(*idea);
        }
    }

    /// A runner-up within a disc of the best move, put to the coach as if it had lost six.
    void addControl(const GameState& before, const ScoredLine& best) {
        ScoredLine second = analyst_.best(before, best.move());
        if (std::abs(best.score - second.score) <= onePiece) {
            second.score = best.score - 6 * onePiece;
            controls_.add(best.exact, explain(game_, before, second, best).idea.has_value());
        }
    }

    void printVariety() const {
        constexpr std::size_t run = 20;
        std::map<Idea, int> counts;
        std::vector<std::set<Idea>> ideasByRun(ideasByGame_.size() / run);
        int named = 0;
        for (std::size_t game = 0; game < ideasByRun.size() * run; ++game) {
            for (const Idea idea : ideasByGame_[game]) {
                ideasByRun[game / run].insert(idea);
                ++counts[idea];
                ++named;
            }
        }
        std::printf("  Ideas in each run of %zu games:", run);
        for (const auto& ideas : ideasByRun) {
            std::printf(" %zu", ideas.size());
        }
        std::printf("\n  Shares:");
        for (const auto& [idea, count] : counts) {
            std::printf(" %s %.1f%%", std::string(idOf(idea)).c_str(), 100.0 * count / named);
        }
        std::printf("\n");
    }

    const Game& game_;
    Analyst analyst_;
    IdeaRate mistakes_;
    IdeaRate controls_;
    std::vector<std::vector<Idea>> ideasByGame_;
    std::vector<double> times_;
};

} // namespace

void coachQuality() {
    const auto games = sharedGamesInOrder("records/transcripts/eothello-first500.csv");
    if (games.empty()) {
        return;
    }
    // The coach was tuned on the first half.
    const auto unseen = std::span(games).subspan(games.size() / 2);
    const Game& game = *games.front().game;
    for (const auto& [depth, count] :
         {std::pair{12, unseen.size()}, {game.facts().study.depth, unseen.size() * 2 / 5}}) {
        CoachTrial trial(game, depth);
        for (const GameRecord& record : unseen.first(count)) {
            trial.review(record);
        }
        std::printf("The coach at depth %d, on %zu online games:\n", depth, count);
        trial.print();
    }
}

} // namespace flipside::bench
