#include "app/train/plan.h"

#include "controller/core/storage/files.h"

namespace flipside {

std::vector<Generation> readPlan(const QString& path) {
    constexpr std::size_t largestPlan = std::size_t{1} << 20;
    std::vector<Generation> plan;
    int number = 0;
    for (const QString& line : QString::fromStdString(Files::read(path, largestPlan)).split('\n')) {
        ++number;
        const QStringList words = line.section('#', 0, 0).simplified().split(' ');
        if (words.front().isEmpty()) {
            continue;
        }
        const auto whole = [&](int column) { return words.value(column).toInt(); };
        const Generation generation{
            .limits = {.depth = whole(0), .solveFrom = whole(1)},
            .shards = whole(2),
            .gamesPerShard = whole(3),
            .window = whole(4),
            .fitOptions = {.epochs = whole(5), .rate = words.value(6).toFloat()},
            .testGames = whole(7)};
        if (words.size() != 8 || !(generation.fitOptions.rate > 0) ||
            std::min({whole(0), whole(1), whole(2), whole(3) - 1, whole(4), whole(5), whole(7)}) <
                1) {
            throw FileError{
                QString("%1, line %2: expected eight numbers above zero: depth, empties to solve "
                        "from, shards, games a shard (two or more), window, epochs, rate, games of "
                        "proof.")
                    .arg(path, QString::number(number))};
        }
        plan.push_back(generation);
    }
    if (plan.empty()) {
        throw FileError{QString("%1 has no generations.").arg(path)};
    }
    return plan;
}

} // namespace flipside
