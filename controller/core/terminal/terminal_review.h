#pragma once

#include <QStringList>

namespace flipside {

class Session;
struct ThinkingLimits;

/// Judges the moves that lead to the cursor. The lines tell a lone person's errors and fine moves,
/// or else both sides'; and then what they add up to.
QStringList reviewInBrief(const Session& session, const ThinkingLimits& limits);

} // namespace flipside
