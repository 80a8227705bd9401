#include "controller/core/library/game_files.h"
#include "model/search/hash_table.h"
#include "model/strategies/strategy.h"
#include "model/study/analyst.h"
#include "model/study/review.h"
#include "tests/bench/bench.h"
#include "tests/support/window/window_player.h"
#include "view/play/play_commands.h"
#include "view/study/study_commands.h"

namespace flipside::bench {
namespace {

std::vector<GameRecord> tournamentGames() {
    return sharedGames("records/wthor/WTH_2025.wtb", true);
}

struct ChanceSample {
    Board board;
    Score score;
    /// For the side to move: 0, a half or 1.
    double result;
};

/// Positions from games between equals, of levels 5 to 9.
std::vector<ChanceSample> chanceSamples(const Game& game) {
    constexpr int games = 1000;
    constexpr int samplesPerGame = 6;
    Random random(1);
    HashTable table(1 << 20);
    const SearchLimits quick{.depth = (game.facts().study.depth + 1) / 2,
                             .solveFrom = game.facts().study.solveFrom / 2};
    std::vector<ChanceSample> samples;
    for (int number = 0; number < games; ++number) {
        const auto strategy =
            Roster::strategyOf(game, PlayerSpec::level(5 + number % 5), {.depth = 5});
        std::vector<StatePtr> states{game.start()};
        while (!states.back()->isOver()) {
            states.push_back(
                states.back()->after(strategy->chooseMove(*states.back(), {random, table})));
        }
        const auto winner = states.back()->outcome()->winner;
        states.pop_back();
        for (int taken = 0; taken < samplesPerGame; ++taken) {
            const StatePtr state = random.pick(states);
            const double result = winner == state->sideToMove() ? 1 : 0;
            samples.push_back(
                {state->board(), game.search(*state, {quick}, table).score, winner ? result : 0.5});
        }
    }
    return samples;
}

double surprise(const StudyPlan& plan, const std::vector<ChanceSample>& samples) {
    double sum = 0;
    for (const ChanceSample& sample : samples) {
        const double expected =
            std::clamp((1 + winningChances(plan, sample.board, sample.score)) / 2, 1e-4, 1 - 1e-4);
        sum -= sample.result * std::log(expected) + (1 - sample.result) * std::log(1 - expected);
    }
    return sum / static_cast<double>(samples.size());
}

void firstScores() {
    for (const Game* game : allGames()) {
        test::WindowPlayer player(test::quickLaunch({.game = game, .mode = PlayMode::TwoPeople}));
        Random random(1);
        std::vector<double> times;
        while (times.size() < 100) {
            const auto start = Clock::now();
            if (times.empty()) {
                player.press(StudyCommands::analysis);
            } else if (player.session().turn() == Turn::Over) {
                player.press(PlayCommands::playAgain);
            } else {
                player.play(random.pick(player.session().state().legalMoves()));
            }
            if (player.session().turn() != Turn::Over) {
                test::waitUntil([&] { return !player.scene().study().marks().scores.empty(); });
                player.page().boardView().viewport()->repaint();
                times.push_back(millisecondsSince(start));
                QTest::qWait(random.below(40));
            }
        }
        printSpread("First scores painted, " + QString::fromUtf8(game->id()), times);
    }
}

void reviewTimes() {
    std::vector<GameRecord> games = tournamentGames();
    games.resize(std::min<std::size_t>(games.size(), 10));
    test::WindowPlayer player;
    std::vector<double> times;
    for (const GameRecord& game : games) {
        player.game().open(game, false);
        const auto start = Clock::now();
        player.review();
        times.push_back(millisecondsSince(start));
    }
    if (!times.empty()) {
        printSpread("Review of a 60-move game", times);
    }
}

} // namespace

std::vector<GameRecord> sharedGamesInOrder(const QString& name, bool mustFillBoard) {
    std::vector<GameRecord> games;
    const QString path = test::sharedPath(name);
    if (!QFile::exists(path)) {
        std::printf("Skipped: there is no %s\n", qPrintable(path));
        return games;
    }
    GameFiles::read(path, defaultGame(), [&](ReadGame&& game, double /*progress*/) {
        if (!game.problem && (!mustFillBoard || game.pieces.black + game.pieces.white == 64)) {
            games.push_back(game.record);
        }
        return true;
    });
    return games;
}

std::vector<GameRecord> sharedGames(const QString& name, bool mustFillBoard) {
    std::vector<GameRecord> games = sharedGamesInOrder(name, mustFillBoard);
    Random(1).shuffle(games);
    return games;
}

void studyTimes() {
    firstScores();
    reviewTimes();
}

void fitChances() {
    for (const Game* game : allGames()) {
        if (!game->facts().countsPieces) {
            continue;
        }
        const auto samples = chanceSamples(*game);
        std::pair best(std::numeric_limits<double>::max(), std::pair(0.0, 0.0));
        for (int late = 1; late <= 16; ++late) {
            for (int early = late; early <= 100; ++early) {
                const StudyPlan plan{.lateSpread = 1.0 * late, .earlySpread = 1.0 * early};
                best = std::min(best, {surprise(plan, samples), {late, early}});
            }
        }
        std::printf("%-10s late spread %2.0f, early spread %3.0f, log loss %.3f\n",
                    std::string(game->id()).c_str(), best.second.first, best.second.second,
                    best.first);
        std::fflush(stdout);
    }
}

void verdictQuality() {
    constexpr int step = 200;
    const Game& game = defaultGame();
    std::vector<GameRecord> games = tournamentGames();
    games.resize(std::min<std::size_t>(games.size(), 3 * step));
    HashTable table(64 << 20);
    Analyst analyst(game, {});
    std::array<int, 2> throws{};
    std::array<int, 2> perfect{};
    int judged = 0;
    for (const GameRecord& record : games) {
        const GameTree tree = treeOf(record);
        const GameTree::Node& before = tree[tree.lastWithEmpties(20 + judged % 5)];
        const Move played = tree[before.children.front()].move;
        SearchRequest exact{.limits = {.solveFrom = 64, .threads = coreCount()},
                            .reusesTable = true};
        const SearchResult best = game.search(*before.state, exact, table);
        exact.candidates = {{played}};
        const Score got =
            best.move == played ? best.score : game.search(*before.state, exact, table).score;
        const bool isFlagged =
            verdictOn(game, *before.state, analyst.appraise(*before.state, played)) >=
            Verdict::Mistake;
        throws[isFlagged ? 1 : 0] += inPieces(best.score) >= 6 && inPieces(got) <= -6 ? 1 : 0;
        perfect[isFlagged ? 1 : 0] += got == best.score ? 1 : 0;
        if (++judged % step == 0) {
            std::printf("%d moves. Called a mistake or worse: %d of %d that throw a win away, %d "
                        "of %d perfect ones\n",
                        judged, throws[1], throws[0] + throws[1], perfect[1],
                        perfect[0] + perfect[1]);
            std::fflush(stdout);
        }
    }
}

} // namespace flipside::bench
