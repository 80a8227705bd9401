#include "controller/core/engines/outside_players.h"
#include "controller/core/library/game_files.h"
#include "controller/core/play/match.h"
#include "controller/core/play/search_player.h"
#include "model/catalog/game_list.h"
#include "tests/bench/bench.h"
#include "tests/bench/peers.h"
#include "tests/support/games.h"

#include <QDir>

namespace flipside::bench {
namespace {

using namespace std::chrono_literals;

constexpr auto patience = 120s;

/// Level 10 on one thread, which shortens or lengthens its moves between games so as to stay just
/// under its opponent's total time.
class PacedPlayer final : public MatchPlayer {
public:
    void follow(const MatchScore& score) { score_ = &score; }

    void beginGame(const GameRecord& opening, Random& /*random*/) override {
        constexpr double share = 0.95;
        constexpr double gamesToCatchUp = 4;
        constexpr double timedMovesPerGame = 13;
        const double played = std::max(score_->games(), 1);
        const double allowance =
            share * score_->seconds[1] * (played + gamesToCatchUp) / played - score_->seconds[0];
        const auto time = std::chrono::milliseconds(
            std::lround(1000 * allowance / gamesToCatchUp / timedMovesPerGame));
        strategy_ = makeStrategy(*opening.game, Opponent::Level10,
                                 {.time = std::max(time, 10ms), .threads = 1});
    }
    Move chooseMove(const GameRecord& /*soFar*/, const GameState& state, Random& random) override {
        return strategy_->chooseMove(state, {random, table_});
    }

private:
    const MatchScore* score_ = nullptr;
    std::unique_ptr<Strategy> strategy_;
    HashTable table_;
};

std::unique_ptr<MatchPlayer> levelTen(std::chrono::milliseconds time) {
    return std::make_unique<BuiltInPlayer>(Opponent::Level10,
                                           ThinkingLimits{.time = time, .threads = 1});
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

const MatchScore& play(const QString& what, Match& match, int games) {
    const MatchScore& score = match.score();
    while (score.games() < games) {
        if (const auto forfeit = match.playGame()) {
            std::printf("  a forfeit: %s\n", forfeit->reason.c_str());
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
        const auto below = level == 1 ? Opponent::Random : static_cast<Opponent>(level - 1);
        Match match(game,
                    {level == levelCount
                         ? levelTen(10ms)
                         : std::make_unique<BuiltInPlayer>(static_cast<Opponent>(level)),
                     std::make_unique<BuiltInPlayer>(below)},
                    {}, level);
        const QString what =
            QString("%1, level %2 against %3")
                .arg(game.id().data(), QString::number(level), idOf(below).c_str());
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
    auto paced = std::make_unique<PacedPlayer>();
    PacedPlayer& pace = *paced;
    const QString command = QString("nboard:\"%1\" x").arg(peers.ntest);
    Match match(defaultGame(),
                {std::move(paced), makeOutsidePlayer(command, {.depth = 14}, patience)},
                std::move(openings), 1);
    pace.follow(match.score());
    const QString before = QDir::currentPath();
    QDir::setCurrent(QFileInfo(peers.ntest).path());
    play("Level 10 against NTest at depth 14", match, 400);
    QDir::setCurrent(before);
}

void grhinoMatch(const Peers& peers) {
    if (peers.grhino.isEmpty()) {
        std::puts("GRhino: skipped; give --grhino");
        return;
    }
    const QString command = QString("gtp:\"%1\" -b 0 -l 3").arg(peers.grhino);
    Match match(defaultGame(), {levelTen(10ms), makeOutsidePlayer(command, {}, patience)},
                xotOpenings(), 1);
    play("Level 10 at 10 ms against GRhino's level 3", match, 200);
}

void ywfMatches() {
    const Game& game = *findGame("ywf");
    const auto searcher = [](Judgement judgement) {
        return std::make_unique<SearchPlayer>(
            SearchRequest{.limits = {.time = 5ms}, .judgement = judgement});
    };
    Match learned(game, {searcher(Judgement::Best), searcher(Judgement::RulesOfThumb)}, {}, 1);
    play("YWF, learned against rules of thumb, 5 ms", learned, 200);
    Match counter(game, {levelTen(50ms), std::make_unique<BuiltInPlayer>(Opponent::Counter)}, {},
                  1);
    play("YWF, level 10 at 50 ms against counter", counter, 200);
}

void levels() {
    rateLevels(defaultGame(), 1000, 300);
    rateLevels(*findGame("ywf"), 600, 120);
}

} // namespace flipside::bench
