#include "model/records/game_record.h"
#include "model/search/hash_table.h"
#include "model/strategies/strategy.h"
#include "model/study/review.h"
#include "tests/bench/bench.h"
#include "tests/support/games.h"

#include <numeric>

namespace flipside::bench {
namespace {

using Sample = std::vector<double>;

double meanOf(const Sample& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double covarianceOf(const Sample& first, const Sample& second) {
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0) /
               static_cast<double>(first.size()) -
           meanOf(first) * meanOf(second);
}

/// Adds the accuracy of one side, or of both: in percent, from a review at a modest depth.
void addAccuracies(Sample& sample, const GameRecord& record, std::optional<Side> judged = {}) {
    GameTree tree = treeOf(record);
    const NodeId end = tree.endOfMainLine();
    std::vector<ReviewTask> tasks = reviewTasks(tree, end);
    std::erase_if(tasks, [&](const ReviewTask& task) {
        return judged && task.before->sideToMove() != judged;
    });
    appraiseAll(*record.game, tasks, {.depth = 12}, {},
                [&](NodeId node, const Appraisal& appraisal) {
                    tree.annotation(node).appraisal = appraisal;
                });
    const Review review(*record.game, tree, end);
    for (const Side side : bothSides) {
        if (const auto accuracy = review.accuracy(side)) {
            sample.push_back(100 * *accuracy);
        }
    }
}

void printAccuracy(const QString& who, const Sample& all) {
    if (all.size() > 1) {
        const double error =
            std::sqrt(covarianceOf(all, all) / static_cast<double>(all.size() - 1));
        std::printf("Accuracy, %-24s %5.1f%% ± %3.1f, from %3.0f to %3.0f (%zu sides)\n",
                    qPrintable(who), meanOf(all), error, std::ranges::min(all),
                    std::ranges::max(all), all.size());
        std::fflush(stdout);
    }
}

/// It begins with two random moves a side, so that no two are alike. Those are not judged.
GameRecord gameBetween(const PerSide<PlayerSpec>& players, Random& random) {
    constexpr int dealtMoves = 4;
    const Game& game = defaultGame();
    HashTable table(1 << 20);
    GameTree tree(game.start());
    for (NodeId node = GameTree::root; !tree[node].state->isOver();) {
        const StatePtr state = tree[node].state;
        const auto strategy =
            Roster::strategyOf(game, players[state->sideToMove()], {.threads = 1});
        const bool isDealt = tree[node].moveNumber < dealtMoves;
        node = tree.child(node, isDealt ? random.pick(state->legalMoves())
                                        : strategy->chooseMove(*state, {random, table}));
        tree.annotation(node).isDealt = isDealt;
    }
    return recordOf(game, tree);
}

Sample accuraciesAgainst(const PlayerSpec& player, const PlayerSpec& opponent) {
    constexpr int games = 20;
    Random random(1);
    Sample sample;
    for (int index = 0; index < games; ++index) {
        const Side side = bothSides[index % 2];
        PerSide<PlayerSpec> players{opponent, opponent};
        players[side] = player;
        addAccuracies(sample, gameBetween(players, random), side);
    }
    return sample;
}

} // namespace

void accuracies() {
    constexpr std::size_t recordedGames = 30;
    // A review at this depth cannot judge the levels that search deeper.
    constexpr int highestLevel = 8;
    // The opponent decides how much there is to get wrong, so all levels meet the same one.
    constexpr int commonOpponent = 5;
    for (const int opponent : {1, commonOpponent, highestLevel}) {
        printAccuracy(QString("random against level %1").arg(opponent),
                      accuraciesAgainst(test::character("random"), PlayerSpec::level(opponent)));
    }
    for (int level = 1; level <= highestLevel; ++level) {
        printAccuracy(
            QString("level %1").arg(level),
            accuraciesAgainst(PlayerSpec::level(level), PlayerSpec::level(commonOpponent)));
    }
    for (const auto& [who, path] :
         {std::pair{"online, eOthello", "transcripts/eothello-first500.csv"},
          {"tournaments, 2025", "wthor/WTH_2025.wtb"}}) {
        std::vector<GameRecord> games = sharedGames(QString("records/") + path);
        games.resize(std::min(games.size(), recordedGames));
        Sample sample;
        for (const GameRecord& game : games) {
            addAccuracies(sample, game);
        }
        printAccuracy(who, sample);
    }
}

} // namespace flipside::bench
