#include "model/records/game_record.h"
#include "model/records/tags.h"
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

/// In percent, from a review at a modest depth.
PerSide<std::optional<double>> accuraciesOf(const GameRecord& record) {
    GameTree tree = treeOf(record);
    const NodeId end = tree.endOfMainLine();
    appraiseAll(*record.game, reviewTasks(tree, end), {.depth = 12}, {},
                [&](NodeId node, const Appraisal& appraisal) {
                    tree.annotation(node).appraisal = appraisal;
                });
    const Review review(*record.game, tree, end);
    PerSide<std::optional<double>> percent;
    for (const Side side : bothSides) {
        if (const auto accuracy = review.accuracy(side)) {
            percent[side] = 100 * *accuracy;
        }
    }
    return percent;
}

void printAccuracy(const QString& who, const std::vector<GameRecord>& games) {
    Sample all;
    for (const GameRecord& game : games) {
        const auto accuracies = accuraciesOf(game);
        for (const Side side : bothSides) {
            if (accuracies[side]) {
                all.push_back(*accuracies[side]);
            }
        }
    }
    if (all.size() > 1) {
        const double error =
            std::sqrt(covarianceOf(all, all) / static_cast<double>(all.size() - 1));
        std::printf("Accuracy, %-18s %5.1f%% ± %3.1f, from %3.0f to %3.0f (%zu sides)\n",
                    qPrintable(who), meanOf(all), error, std::ranges::min(all),
                    std::ranges::max(all), all.size());
        std::fflush(stdout);
    }
}

/// Each begins with two random moves a side, so that no two are alike. Those are not judged.
std::vector<GameRecord> gamesAgainstItself(const PlayerSpec& player, int count) {
    constexpr int dealtMoves = 4;
    const Game& game = defaultGame();
    const auto strategy = Roster::strategyOf(game, player, {.threads = 1});
    Random random(1);
    HashTable table(1 << 20);
    std::vector<GameRecord> games;
    while (std::ssize(games) < count) {
        GameTree tree(game.start());
        for (NodeId node = GameTree::root; !tree[node].state->isOver();) {
            const StatePtr state = tree[node].state;
            const bool isDealt = tree[node].moveNumber < dealtMoves;
            node = tree.child(node, isDealt ? random.pick(state->legalMoves())
                                            : strategy->chooseMove(*state, {random, table}));
            tree.annotation(node).isDealt = isDealt;
        }
        games.push_back(recordOf(game, tree));
    }
    return games;
}

/// Ratings compare only within one site.
void printRatingCorrelation(const std::vector<GameRecord>& games) {
    Sample ratings;
    Sample accuracies;
    for (const GameRecord& game : games) {
        const auto found = accuraciesOf(game);
        for (const Tag& tag : game.info.tags) {
            const Side side = tag.name == tag_names::blackElo ? Side::Black : Side::White;
            if ((side == Side::Black || tag.name == tag_names::whiteElo) && found[side]) {
                ratings.push_back(std::stod(tag.value));
                accuracies.push_back(*found[side]);
            }
        }
    }
    if (ratings.size() > 2) {
        std::printf(
            "Accuracy against PlayOK ratings: correlation %.2f (%zu sides)\n",
            covarianceOf(ratings, accuracies) /
                std::sqrt(covarianceOf(ratings, ratings) * covarianceOf(accuracies, accuracies)),
            ratings.size());
    }
}

} // namespace

void accuracies() {
    constexpr int playedGames = 10;
    constexpr std::size_t recordedGames = 40;
    // A review at this depth cannot judge the levels that search deeper.
    constexpr int highestLevel = 8;
    printAccuracy("random", gamesAgainstItself(test::character("random"), playedGames));
    for (int level = 1; level <= highestLevel; ++level) {
        printAccuracy(QString("level %1").arg(level),
                      gamesAgainstItself(PlayerSpec::level(level), playedGames));
    }
    for (const auto& [who, path] :
         {std::pair{"online, eOthello", "transcripts/eothello-first500.csv"},
          {"tournaments, 2025", "wthor/WTH_2025.wtb"}}) {
        std::vector<GameRecord> games = sharedGames(QString("records/") + path);
        games.resize(std::min(games.size(), recordedGames));
        printAccuracy(who, games);
    }
    std::vector<GameRecord> rated;
    for (const QString name : {"many.txt", "normal.pgn", "one_ended_early.txt", "xot.pgn"}) {
        std::ranges::move(sharedGames("records/pgn/playok_" + name), std::back_inserter(rated));
    }
    printAccuracy("online, PlayOK", rated);
    printRatingCorrelation(rated);
}

} // namespace flipside::bench
