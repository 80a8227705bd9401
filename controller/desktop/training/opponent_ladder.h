#pragma once

#include "model/session/statistics.h"
#include "view/common/cards/action_card.h"

#include <QCoreApplication>

namespace flipside {

/// The opponents of one game, and how the player has done against each.
class OpponentLadder {
    Q_DECLARE_TR_FUNCTIONS(OpponentLadder)

public:
    struct Rung {
        PlayerSpec opponent;
        ActionCard::Content card;
    };

    /// Every level, and the characters that have been played.
    static std::vector<Rung> of(const Game& game, const Statistics& statistics);

private:
    static QString recordOf(const Tally& own, const Tally& helped);
    static QString bestOf(const Tally& own, const Tally& helped);
};

} // namespace flipside
