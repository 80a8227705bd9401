#pragma once

#include "app/train/plan.h"

#include <QDir>

namespace flipside {

/// Works through a plan in Steps, with all its state in a folder. Throws FileError.
class Training {
public:
    Training(const Game& game, std::vector<Generation> plan, const QString& folder,
             std::uint64_t seed);

    void run();

private:
    std::string play(int generation, int shard) const;
    std::string fit(int generation) const;
    std::string playTestMatch(int generation) const;

    /// The game with a generation's network. Null for generation 0, the handcrafted evaluation.
    std::unique_ptr<Game> load(int generation) const;
    QString pathOf(int generation, const QString& ending) const;
    QString shardPath(int generation, int shard) const;
    std::uint64_t seedOf(int generation, int step) const;

    const Game& game_;
    const Trainer& trainer_;
    std::vector<Generation> plan_;
    QDir folder_;
    std::uint64_t seed_;
};

} // namespace flipside
