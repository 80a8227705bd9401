#pragma once

#include "model/training/course/assignment.h"

#include <QString>

namespace flipside::test {

/// Empty if all that a shipped exercise says is so: one first move reaches the goal, no greedy one
/// does, and the solution is best play to the end. Short endings are also solved by the plain
/// rules.
QString faultOf(const Exercise& exercise, Analyst& analyst);

/// Has a level of the computer do the exercises that it is given, as a player would.
TrainingProgress simulatedProgress(int level, int exercises, std::uint64_t seed);

} // namespace flipside::test
