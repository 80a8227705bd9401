#include "model/base/random.h"
#include "model/catalog/game_list.h"
#include "model/coach/attribution.h"
#include "model/coach/prover.h"
#include "model/study/analyst.h"
#include "tests/bench/bench.h"

#include <numeric>

namespace flipside::bench {
namespace {

struct TermSign {
    const char* name;
    /// What any player would expect of the weight, or 0. Left free, terms that overlap take odd
    /// weights that cancel out, and the loss would be put down to the wrong ones.
    int sign;
};

constexpr std::array<TermSign, termCount> termSigns{{
    {"Corners", 1},        {"OpenCorners", 1},
    {"CornerInHand", 1},   {"XSquares", -1},
    {"LoneCSquares", -1},  {"StableEdge", 1},
    {"StableInside", 1},   {"EdgeDiscs", 0},
    {"CSquares", -1},      {"UnbalancedEdges", -1},
    {"AttackedEdges", -1}, {"BalancedEdges", 1},
    {"WedgeHoles", -1},    {"Moves", 1},
    {"SafeMoves", 1},      {"EasyMoves", 1},
    {"QuietMoves", 1},     {"FreeMoves", 1},
    {"EdgeTempi", 1},      {"Frontier", -1},
    {"Openings", -1},      {"Discs", 0},
    {"OddRegions", 1},     {"EvenRegions", 0},
    {"LastMove", 1},       {"GreyShield", 1},
    {"Changes", 1},        {"Token", 1},
}};

constexpr std::size_t weightCount = termCount * stageCount;

/// Least squares of a loss on the difference between two lines.
class WeightFit {
public:
    void add(const StagedTerms& difference, double loss) {
        for (std::size_t row = 0; row < weightCount; ++row) {
            const double value = difference[row / stageCount][row % stageCount];
            targets_[row] += value * loss;
            for (std::size_t column = 0; column < weightCount; ++column) {
                products_[row][column] +=
                    value * difference[column / stageCount][column % stageCount];
            }
        }
    }

    /// By coordinate descent, which can keep each weight to its sign.
    std::array<double, weightCount> solve() const {
        constexpr int sweeps = 5000;
        constexpr double ridge = 10;
        std::array<double, weightCount> weights{};
        for (std::size_t step = 0; step < sweeps * weightCount; ++step) {
            const std::size_t row = step % weightCount;
            weights[row] = 0;
            const double best = (targets_[row] - std::inner_product(weights.begin(), weights.end(),
                                                                    products_[row].begin(), 0.0)) /
                                (products_[row][row] + ridge);
            const int sign = termSigns[row / stageCount].sign;
            weights[row] = best * sign < 0 ? 0 : best;
        }
        return weights;
    }

private:
    std::vector<std::array<double, weightCount>> products_{weightCount};
    std::array<double, weightCount> targets_{};
};

/// A player who errs about as people do: widely in the opening, and more in some games than others.
Move fallibleMove(const Game& game, const GameState& state, Score noise, Random& random,
                  HashTable& table) {
    SearchRequest request{.limits = {.depth = std::max(game.facts().study.depth / 6, 1)}};
    for (const Move move : state.legalMoves()) {
        request.candidates.push_back({move, random.around(noise)});
    }
    return game.search(state, request, table).move;
}

void addMove(WeightFit& fit, const Game& game, Analyst& analyst, const StatePtr& state, Move move) {
    // Larger losses come of tactics that no such evaluation sees.
    constexpr double largestLoss = 24;
    const Appraisal appraisal = analyst.appraise(*state, move);
    const ScoredLine worse = appraisal.better ? appraisal.played : analyst.best(*state, move);
    Prover prover(game, {});
    const auto played = [&](const ScoredLine& line) {
        return Variation(game, {game, state}, prover.extend(*state, line, attributedPlies));
    };
    fit.add(differenceOf(played(worse), played(appraisal.best())),
            std::min(inPieces(appraisal.best().score - worse.score), largestLoss));
}

void printWeights(const Game& game, int games, int depth) {
    constexpr int openingPlies = 6;
    constexpr int fewestEmpties = 13;
    Random random(1);
    HashTable table(1 << 20);
    Analyst analyst(game, {}, depth);
    WeightFit fit;
    for (int index = 0; index < games; ++index) {
        StatePtr state = game.start();
        for (int ply = 0; !state->isOver() && state->board().count(Piece::Empty) > fewestEmpties;
             ++ply) {
            const Score noise = (ply < openingPlies ? 12 : 2 + 2 * (index % 4)) * onePiece;
            const Move move = fallibleMove(game, *state, noise, random, table);
            if (ply >= openingPlies && state->legalMoves().size() > 1 && random.below(3) == 0) {
                addMove(fit, game, analyst, state, move);
            }
            state = state->after(move);
        }
    }
    const auto weights = fit.solve();
    std::printf("Weights for %s:\n", std::string(game.id()).c_str());
    for (std::size_t term = 0; term < termCount; ++term) {
        const auto weight = [&](std::size_t stage) { return weights[term * stageCount + stage]; };
        std::printf("    {%.2f, %.2f, %.2f, %.2f}, // %s\n", weight(0), weight(1), weight(2),
                    weight(3), termSigns[term].name);
    }
    std::fflush(stdout);
}

} // namespace

void fitCoachWeights() {
    printWeights(defaultGame(), 600, 12);
    printWeights(*findGame("ywf"), 60, 4);
}

} // namespace flipside::bench
