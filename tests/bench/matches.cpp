#include "controller/core/library/game_files.h"
#include "controller/core/play/match.h"
#include "model/book/opening_book.h"
#include "model/catalog/game_list.h"
#include "model/strategies/strategy.h"
#include "tests/bench/bench.h"
#include "tests/bench/peers.h"
#include "tests/support/games.h"
#include "tests/support/program.h"

#include <QDir>

namespace flipside::bench {
namespace {

using namespace std::chrono_literals;

Match::Entrant levelTen(std::chrono::milliseconds time) {
    return {PlayerSpec::level(10),
            {.time = time, .threads = 1, .book = std::make_shared<OpeningBook>()}};
}

/// The time for each move of the next game that keeps the first player just under its opponent's
/// total.
std::chrono::milliseconds pacedTime(const MatchScore& score) {
    constexpr double share = 0.95;
    constexpr double gamesToCatchUp = 4;
    constexpr double timedMovesPerGame = 13;
    const double played = std::max(score.games(), 1);
    const double allowance =
        share * score.seconds[1] * (played + gamesToCatchUp) / played - score.seconds[0];
    return std::max(std::chrono::milliseconds(
                        std::lround(1000 * allowance / gamesToCatchUp / timedMovesPerGame)),
                    10ms);
}

PlayerSpec outside(EngineCommand::Protocol protocol, const QString& command) {
    return {"peer", EngineCommand{protocol, command.toStdString()}};
}

/// Empty if the file is not there.
std::vector<GameRecord> xotOpenings() {
    std::vector<GameRecord> openings;
    if (const QString path = test::sharedPath("records/xot/openingssmall.txt");
        QFile::exists(path)) {
        GameFiles::read(path, defaultGame(), [&](ReadGame&& read, double /*progress*/) {
            openings.push_back(std::move(read.record));
            return true;
        });
    }
    return openings;
}

const MatchScore& play(const QString& what, Match& match, int games, bool isPaced = false) {
    const MatchScore& score = match.score();
    while (score.games() < games) {
        if (isPaced) {
            match.setLimits(0, levelTen(pacedTime(score)).limits);
        }
        if (const auto forfeit = match.playGame()) {
            std::printf("  a forfeit: %s\n", qPrintable(forfeit->reason));
        }
    }
    std::printf("%-44s +%d =%d -%d, %.1f%%; %.1f s against %.1f s\n", qPrintable(what), score.wins,
                score.draws, score.losses, 100 * score.share(), score.seconds[0], score.seconds[1]);
    std::fflush(stdout);
    return score;
}

/// Each level plays the one below, and its rating is the sum of the steps from `random`. The top
/// one gets little time, or it would win every game.
void rateLevels(const Game& game, int games, int topGames) {
    double rating = 0;
    for (int level = 1; level <= levelCount; ++level) {
        const auto below = level == 1 ? test::character("random") : PlayerSpec::level(level - 1);
        Match match(game,
                    level == levelCount ? levelTen(10ms) : Match::Entrant{PlayerSpec::level(level)},
                    {below}, {}, level);
        const QString what = QString("%1, level %2 against %3")
                                 .arg(game.id().data(), QString::number(level), below.id.c_str());
        MatchScore score = play(what, match, level < levelCount ? games : topGames);
        // A clean sweep has no rating; one drawn game more gives it a floor.
        score.draws += score.wins == score.games() ? 1 : 0;
        if (const auto elo = score.elo()) {
            rating += elo->difference;
            std::printf("  rating %.0f; this step ± %.0f\n", rating, elo->error);
        }
    }
}

} // namespace

void ntestMatch(const Peers& peers) {
    auto openings = xotOpenings();
    if (peers.ntest.isEmpty() || openings.empty()) {
        std::puts("NTest: skipped; it needs --ntest and the XOT openings");
        return;
    }
    const PlayerSpec ntest =
        outside(EngineCommand::Protocol::Nboard, QString("\"%1\" x").arg(peers.ntest));
    Match match(defaultGame(), levelTen(10ms), {ntest, {.depth = 14}}, std::move(openings), 1);
    const QString before = QDir::currentPath();
    QDir::setCurrent(QFileInfo(peers.ntest).path());
    play("Level 10 against NTest at depth 14", match, 400, true);
    QDir::setCurrent(before);
}

void releaseMatches(const Peers& peers) {
    const auto openings = xotOpenings();
    if (peers.release.isEmpty() || openings.empty()) {
        std::puts("Release 1: skipped; it needs --release and the XOT openings");
        return;
    }
    // Both go through the protocol, so that their times count the same things.
    const auto engine = [](const QString& program, int time, const QString& more) {
        return Match::Entrant{outside(EngineCommand::Protocol::Gtp,
                                      QString("\"%1\" gtp --threads 1 --move-time %2 %3")
                                          .arg(program, QString::number(time), more))};
    };
    for (const auto& [time, games] : {std::pair{5, 1000}, {100, 300}}) {
        Match match(defaultGame(), engine(test::programPath("flipside-cli"), time, "--no-book"),
                    engine(peers.release, time, {}), openings, 1);
        if (const auto elo =
                play(QString("Against release 1, %1 ms a move").arg(time), match, games).elo()) {
            std::printf("  Elo %+.0f ± %.0f\n", elo->difference, elo->error);
        }
    }
}

void grhinoMatch(const Peers& peers) {
    if (peers.grhino.isEmpty()) {
        std::puts("GRhino: skipped; give --grhino");
        return;
    }
    const QString command = QString("\"%1\" -b 0 -l 3").arg(peers.grhino);
    Match match(defaultGame(), levelTen(10ms), {outside(EngineCommand::Protocol::Gtp, command)},
                xotOpenings(), 1);
    play("Level 10 at 10 ms against GRhino's level 3", match, 200);
}

void ywfMatches() {
    const Game& game = *findGame("ywf");
    const auto searcher = [&](Evaluator evaluator) {
        return Match::Entrant{
            .strategy = searchStrategy(game, {.limits = {.time = 5ms}, .evaluator = evaluator})};
    };
    Match learned(game, searcher(Evaluator::Best), searcher(Evaluator::Handcrafted), {}, 1);
    play("YWF, learned against rules of thumb, 5 ms", learned, 200);
    Match counter(game, levelTen(50ms), {test::character("counter")}, {}, 1);
    play("YWF, level 10 at 50 ms against counter", counter, 200);
}

void levels() {
    rateLevels(defaultGame(), 1000, 300);
    rateLevels(*findGame("ywf"), 600, 120);
}

} // namespace flipside::bench
