#pragma once

#include "model/session/game_tree.h"

#include <map>
#include <mutex>

namespace flipside {

/// The appraisals of first moves that have been judged already, for reviews of many games to the
/// same depth: people play the same openings again and again. Threads may share it.
class KnownOpenings {
public:
    /// Gives the main line the appraisals that are known and that it lacks.
    void fillIn(GameTree& tree) const;
    void note(const GameTree& tree, NodeId node);

private:
    /// A position, and the move played there.
    using Key = std::tuple<std::string, Side, Move>;

    static std::optional<Key> keyOf(const GameTree& tree, NodeId node);

    mutable std::mutex mutex_;
    std::map<Key, Appraisal> appraisals_;
};

} // namespace flipside
