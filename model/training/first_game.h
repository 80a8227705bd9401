#pragma once

#include "model/base/square_set.h"

#include <cstdint>
#include <vector>

namespace flipside {

class Session;

/// A rule of YWF, at the turn of a game at which it first matters.
struct RuleMoment {
    /// Of two that come up together, the earlier in this list goes first, and the other waits.
    enum class Rule : std::uint8_t { TokenLost, TokenWon, TokenBack, Change, OneStep, TieBreak };

    Rule rule = Rule::Change;
    /// The pieces that it is about; none if it is about the token.
    SquareSet squares;
    /// Whether it belongs to the position on the board, and not to one before it.
    bool isNow = false;
};

/// Those on the way to the cursor: at most one for each turn of a person, and each rule once. None
/// unless the game has a token, and is being played here from its start.
std::vector<RuleMoment> ruleMoments(const Session& session);

/// Whether they have shown both a Change and what it does to the token.
bool coverChanges(const std::vector<RuleMoment>& moments);

} // namespace flipside
