#pragma once

#include "model/games/reversi/engine/horizon.h"
#include "model/games/reversi/engine/prob_cut.h"
#include "model/games/reversi/engine/solver.h"
#include "model/games/reversi/engine/team.h"
#include "model/search/budget.h"
#include "model/search/hash_table.h"

namespace flipside::engine {

/// What all the threads of one search share.
struct Workplace {
    const ReversiNetwork& network;
    HashTable& table;
    Budget& budget;
    Team& team;
    int empties;
};

/// One thread's principal variation search, for the midgame and for all but the last squares of an
/// endgame. Scores are plain margins, and mean nothing once it has been stopped.
template <class C>
class alignas(64) Searcher {
public:
    explicit Searcher(const Workplace& place)
        : table_(place.table), budget_(place.budget), team_(place.team), horizon_(place.network),
          solver_(place.empties) {}

    Score search(const Node& node) {
        return C::run([](Searcher* self, const Node* one) { return self->visit(*one); }, this,
                      &node);
    }

    void workOn(Split& split) {
        const Split* before = std::exchange(split_, &split);
        while (const auto task = team_.takeTask(split)) {
            const Score score = searchLaterMove(split.node, task->option, task->alpha);
            if (!isStopped()) {
                team_.report(split, score, task->option.cell);
            }
        }
        settleNodes();
        split_ = before;
    }

    /// Tells the budget of the nodes that it does not know yet.
    void settleNodes() {
        const std::uint64_t nodes = unsettledNodes();
        budget_.spend(nodes);
        settled_ += nodes;
    }

private:
    /// The depths from which a technique pays, in the midgame and in a search to the end.
    struct Threshold {
        int midgame;
        int endgame;
        bool isMetBy(const Node& node) const {
            return node.depth >= (node.reachesEnd() ? endgame : midgame);
        }
    };
    static constexpr Threshold transpositionsFrom{5, 12};
    static constexpr Threshold sharingFrom{8, 15};
    static constexpr int evaluatedOrderFrom = 3;
    static constexpr std::uint64_t nodesPerSettling = 1024;

    bool isStopped() const { return budget_.isExhausted() || (split_ && split_->isMoot()); }
    std::uint64_t unsettledNodes() const {
        return nodes_ + horizon_.nodes() + solver_.nodes() - settled_;
    }

    /// The solver is several times quicker by the node, but never cuts on a guess.
    static bool suitsSolver(const Node& node) {
        return node.reachesEnd() && node.isProbe() && node.depth >= Solver<C>::fewestEmpties &&
               node.depth <=
                   (node.care == fullCare ? Solver<C>::mostEmpties : fewestEmptiesToGuess - 1);
    }

    [[gnu::always_inline]] Score visit(const Node& node) {
        if (node.depth == 0) {
            return horizon_.evaluate(node.discs, node.moves);
        }
        if (suitsSolver(node)) {
            return solver_.solve(node.discs, node.moves, node.alpha / onePiece + 1) * onePiece;
        }
        ++nodes_;
        if (node.moves == 0) {
            return searchPass(node);
        }
        if (node.depth == 1) {
            return horizon_.searchLastMove(node);
        }
        if (unsettledNodes() >= nodesPerSettling) {
            settleNodes();
        }
        if (isStopped()) {
            return 0;
        }

        const std::uint64_t key = node.discs.key();
        const HashTable::Entry known = table_.find(key);
        if (const auto score = knownScore(node, known)) {
            return *score;
        }
        if (const auto score = probableScore(node)) {
            return *score;
        }
        const auto [score, move] = searchMoves(node, known.move);
        if (!isStopped()) {
            // Where every move fails, the best bound says little about the best move.
            table_.store(key, HashTable::Entry::of(node.depth, score > node.alpha ? move : passCell,
                                                   score, node.alpha, node.beta, node.care));
        }
        return score;
    }

    [[gnu::always_inline]] Score searchPass(const Node& node) {
        const Bits replies = playable(C{}, node.discs.passed());
        if (replies == 0) {
            return node.discs.finalMargin() * onePiece;
        }
        return -search(
            {node.discs.passed(), replies, node.depth, node.care, -node.beta, -node.alpha});
    }

    [[gnu::always_inline]] static std::optional<Score> knownScore(const Node& node,
                                                                  const HashTable::Entry& known) {
        if (known.covers(node.depth, node.care)) {
            if (const auto score = known.cutoff(node.alpha, node.beta)) {
                return score;
            }
        }
        if (node.reachesEnd()) {
            const int ceiling = scoreCeiling(node.discs, node.depth, node.alpha / onePiece);
            if (ceiling * onePiece <= node.alpha) {
                return ceiling * onePiece;
            }
        }
        return std::nullopt;
    }

    [[gnu::always_inline]] std::optional<Score> probableScore(const Node& node) {
        if (node.care == fullCare || !node.isProbe() ||
            (node.reachesEnd() && node.depth < fewestEmptiesToGuess)) {
            return std::nullopt;
        }
        // The evaluation picks the one side of the window that is worth a try.
        const Score bound = (node.alpha + node.beta) / 2;
        const Score lead = horizon_.evaluate(node.discs, node.moves) - bound;
        const Score verdict = lead > 0 ? node.beta : node.alpha;
        const int empties = node.discs.empties();
        const int shallow = shallowDepth(node.depth);
        const Score plainMargin = cutMargin(empties, node.depth, 0, node.care);
        // Where a shallow search could be had instead, the evaluation must be that much surer.
        if (std::abs(lead) > (shallow == 0 ? plainMargin : plainMargin * 3 / 2)) {
            return verdict;
        }
        const Score margin = cutMargin(empties, node.depth, shallow, node.care);
        const Score target = lead > 0 ? bound + margin : bound - margin;
        if (shallow == 0 || std::abs(target) >= widestWin) {
            return std::nullopt;
        }
        const Score score =
            search({node.discs, node.moves, shallow, leastCare, target, target + 1});
        return (score > target) == (lead > 0) ? std::optional(verdict) : std::nullopt;
    }

    [[gnu::always_inline]] Choice searchMoves(const Node& node, Cell favourite) {
        Choice choice;
        Bits moves = node.moves;
        // The favourite mostly ends the node, and then the others need no order.
        if (favourite != passCell && (moves & Squares::bit(favourite)) != 0) {
            moves ^= Squares::bit(favourite);
            const Option first = Option::of(C{}, node.discs, favourite);
            choice.consider(searchMove(node, first, node.alpha, node.beta), favourite);
            if (choice.score >= node.beta) {
                return choice;
            }
        }

        MoveList options(C{}, node.discs, moves);
        for (const Option& option : options) {
            table_.prefetch(option.next.key());
        }
        if (const auto known = knownRefutation(node, options)) {
            return *known;
        }
        prioritize(node, options);
        while (!options.empty() && choice.score < node.beta && !isStopped()) {
            const bool isFirst = choice.move == passCell;
            if (!isFirst && options.size() > 1 && team_.hasHelpers() && sharingFrom.isMetBy(node)) {
                Split split{node, options, choice, split_};
                team_.share(split, [this](Split& one) { workOn(one); });
                return split.choice;
            }
            const Option& option = options.takeBest();
            const Score alpha = std::max(node.alpha, choice.score);
            choice.consider(isFirst ? searchMove(node, option, alpha, node.beta)
                                    : searchLaterMove(node, option, alpha),
                            option.cell);
        }
        return choice;
    }

    [[gnu::always_inline]] Score searchMove(const Node& node, const Option& option, Score alpha,
                                            Score beta) {
        return -search({option.next, option.replies, node.depth - 1, node.care, -beta, -alpha});
    }

    /// It is only asked to prove itself better, and is searched in full if it does.
    [[gnu::always_inline]] Score searchLaterMove(const Node& node, const Option& option,
                                                 Score alpha) {
        const Score probe = searchMove(node, option, alpha, alpha + node.grain());
        return probe > alpha && probe < node.beta ? searchMove(node, option, alpha, node.beta)
                                                  : probe;
    }

    /// A transposition cut-off: some move leads to a position that is known to be good enough.
    [[gnu::always_inline]] std::optional<Choice> knownRefutation(const Node& node,
                                                                 MoveList& options) {
        if (!transpositionsFrom.isMetBy(node)) {
            return std::nullopt;
        }
        for (const Option& option : options) {
            const HashTable::Entry known = table_.find(option.next.key());
            if (known.covers(node.depth - 1, node.care) && -known.upper >= node.beta) {
                return Choice{-known.upper, option.cell};
            }
        }
        return std::nullopt;
    }

    /// The larger the tree below, the longer each move is looked at first. To the end of the game,
    /// a quick refutation is worth more than the best one.
    [[gnu::always_inline]] void prioritize(const Node& node, MoveList& options) {
        if (options.size() < 2) {
            return;
        }
        const bool reachesEnd = node.reachesEnd();
        const Bits odd = reachesEnd ? oddQuarters(node.discs.empty()) : 0;
        const int look = reachesEnd ? (node.depth - 18) / 2 : (node.depth - 9) / 3;
        for (Option& option : options) {
            if (node.depth < evaluatedOrderFrom) {
                option.priority = horizon_.merit(node.discs, option.cell);
            } else {
                const int quick = quickness(option, odd);
                option.priority =
                    promise(node, option, look) + (reachesEnd ? quick * 3 : quick / 2);
            }
        }
    }

    [[gnu::always_inline]] Score promise(const Node& node, const Option& option, int look) {
        constexpr Score hopeless = 8 * onePiece;
        const Score estimate = -horizon_.evaluate(option.next, option.replies);
        if (look <= 0 || estimate < node.alpha - 2 * hopeless) {
            return estimate;
        }
        return -search(
            {option.next, option.replies, look, leastCare, -widestWin - 1, hopeless - node.alpha});
    }

    HashTable& table_;
    Budget& budget_;
    Team& team_;
    Horizon<C> horizon_;
    Solver<C> solver_;
    /// The innermost split that this thread is working for.
    const Split* split_ = nullptr;
    std::uint64_t nodes_ = 0;
    std::uint64_t settled_ = 0;
};

} // namespace flipside::engine
