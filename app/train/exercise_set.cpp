#include "app/train/exercise_set.h"

#include "app/train/steps.h"
#include "controller/core/storage/files.h"
#include "model/training/exercises/mining.h"

#include <QDir>
#include <QTextStream>

namespace flipside {

void makeExerciseSet(const MiningPlan& plan, const QString& folder) {
    constexpr int gamesInShard = 100;
    constexpr std::size_t largestShard = std::size_t{1} << 20;
    Files::makeFolder(folder);
    std::vector<Step> shards;
    for (int first = 0; first < plan.games; first += gamesInShard) {
        const int games = std::min(gamesInShard, plan.games - first);
        const std::uint64_t seed = hashBits(plan.seed, static_cast<std::uint64_t>(first));
        shards.push_back({QDir(folder).filePath(QString("seed-%1-games-%2-%3.txt")
                                                    .arg(plan.seed)
                                                    .arg(first + 1)
                                                    .arg(first + games)),
                          [games, seed] { return writeExercises(mineExercises(games, seed)); }});
    }
    finish(shards);

    std::vector<Exercise> pool;
    for (const Step& shard : shards) {
        try {
            std::ranges::move(readExercises(Files::read(shard.path, largestShard)),
                              std::back_inserter(pool));
        } catch (const BadExercise& fault) {
            throw FileError{
                QString("%1: %2. Delete it to have it made again.").arg(shard.path, fault.what())};
        }
    }
    const std::vector<Exercise> chosen = chooseExercises(pool, plan.exercises);
    Files::write(QDir(folder).filePath("exercises.txt"), writeExercises(chosen));
    QTextStream(stdout) << "Chose " << chosen.size() << " of " << pool.size() << " exercises.\n";
}

} // namespace flipside
