#include "app/train/training.h"

#include "app/train/steps.h"
#include "controller/core/play/match.h"
#include "controller/core/storage/files.h"
#include "model/base/bitboard.h"
#include "model/strategies/strategy.h"

#include <QTextStream>

namespace flipside {
namespace {

template <class Reader>
auto readTrainingFile(const QString& path, const Reader& read) {
    constexpr std::size_t largestFile = std::size_t{1} << 30;
    try {
        return read(Files::read(path, largestFile));
    } catch (const BadTrainingFile& error) {
        throw FileError{
            QString("%1: %2. Delete it to have it made again.").arg(path, error.what())};
    }
}

SearchRequest requestWith(const SearchLimits& limits, const Game* trained) {
    return {.limits = limits, .evaluator = trained ? Evaluator::Best : Evaluator::Handcrafted};
}

void say(const QString& line) {
    QTextStream(stdout) << line << '\n';
}

} // namespace

Training::Training(const Game& game, std::vector<Generation> plan, const QString& folder,
                   std::uint64_t seed)
    : game_(game), trainer_(*trainerOf(game)), plan_(std::move(plan)), folder_(folder),
      seed_(seed) {
    if (!folder_.mkpath(".")) {
        throw FileError{QString("The folder %1 cannot be made.").arg(folder)};
    }
}

void Training::run() {
    for (int generation = 1; generation <= std::ssize(plan_); ++generation) {
        std::vector<Step> shards;
        shards.reserve(plan_[generation - 1].shards);
        for (int shard = 0; shard < plan_[generation - 1].shards; ++shard) {
            shards.push_back(
                {shardPath(generation, shard), [=, this] { return play(generation, shard); }});
        }
        finish(shards);
        finish({{pathOf(generation, ".weights"), [&] { return fit(generation); }}});
        finish({{pathOf(generation, ".proof"), [&] { return playTestMatch(generation); }}});
    }
}

std::string Training::play(int generation, int shard) const {
    const Generation& plan = plan_[generation - 1];
    const auto trained = load(generation - 1);
    return writeShard(playShard(trained ? *trained : game_, requestWith(plan.limits, trained.get()),
                                plan.gamesPerShard, seedOf(generation, shard)));
}

std::string Training::fit(int generation) const {
    const Generation& plan = plan_[generation - 1];
    std::vector<Shard> shards;
    for (int from = std::max(generation - plan.window + 1, 1); from <= generation; ++from) {
        for (int shard = 0; shard < plan_[from - 1].shards; ++shard) {
            shards.push_back(readTrainingFile(shardPath(from, shard), readShard));
        }
    }
    FitOptions fitOptions = plan.fitOptions;
    fitOptions.seed = seedOf(generation, -1);
    const auto goOnFrom = [&](std::string_view bytes) {
        const Weights start = readWeights(bytes);
        return trainer_.fit(&start, shards, fitOptions);
    };
    const Fit fit = generation == 1
                        ? trainer_.fit(nullptr, shards, fitOptions)
                        : readTrainingFile(pathOf(generation - 1, ".weights"), goOnFrom);
    say(QString::asprintf("Generation %d: %zu positions; error %.3f, held out %.3f (%.3f before)",
                          generation, fit.positions, fit.errors.trained, fit.errors.heldOut,
                          fit.errors.heldOutBefore));
    return writeWeights(fit.weights);
}

std::string Training::playTestMatch(int generation) const {
    const Generation& plan = plan_[generation - 1];
    const auto newer = load(generation);
    const auto older = load(generation - 1);
    const auto entrant = [&](const Game* trained) {
        return Match::Entrant{.strategy = searchStrategy(trained ? *trained : game_,
                                                         requestWith(plan.limits, trained))};
    };
    Match match(game_, entrant(newer.get()), entrant(older.get()), {}, seedOf(generation, -2));
    while (match.score().games() < plan.testGames) {
        match.playGame();
    }
    const MatchScore& score = match.score();
    const QString verdict = QString::asprintf(
        "Generation %d against %d: %d won, %d drawn, %d lost; %.1f%%", generation, generation - 1,
        score.wins, score.draws, score.losses, 100 * score.share());
    say(verdict);
    return verdict.toStdString() + '\n';
}

std::unique_ptr<Game> Training::load(int generation) const {
    if (generation == 0) {
        return nullptr;
    }
    return readTrainingFile(pathOf(generation, ".weights"), [&](std::string_view bytes) {
        return trainer_.load(readWeights(bytes));
    });
}

QString Training::pathOf(int generation, const QString& ending) const {
    return folder_.filePath(QString::fromUtf8(game_.id()) + QString::asprintf("-%02d", generation) +
                            ending);
}

QString Training::shardPath(int generation, int shard) const {
    return pathOf(generation, QString::asprintf("-%03d.games", shard));
}

std::uint64_t Training::seedOf(int generation, int step) const {
    return hashBits(hashBits(seed_, static_cast<std::uint64_t>(generation)),
                    static_cast<std::uint64_t>(step));
}

} // namespace flipside
