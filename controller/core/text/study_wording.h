#pragma once

#include "model/coach/explanation.h"
#include "model/session/game_tree.h"
#include "model/study/verdict.h"

#include <QCoreApplication>
#include <QString>

namespace flipside {

/// Puts verdicts into words.
class StudyWording {
    Q_DECLARE_TR_FUNCTIONS(StudyWording)

public:
    /// "6 discs", or "6 pieces" where they are not all discs. Never less than the smallest loss.
    static QString pieces(const Game& game, Score score);

    /// "f5 is a mistake: it costs about 6 discs in the final score." It names no other move.
    static QString verdict(const Game& game, const GameState& before, const Appraisal& appraisal);
    /// The verdict, and then what the coach has to say. Of a sound move that can only be praise.
    static QString judgement(const Game& game, const GameState& before, const Appraisal& appraisal,
                             const Remark& remark);
    /// The same after the move's number. It must be appraised or dealt. Where the coach has not
    /// spoken yet, this still names the better move.
    static QString judgement(const Game& game, const GameTree& tree, NodeId node,
                             const Remark& remark = {});
    /// "Forecast of the final score: White wins by about 27 discs."
    static QString forecast(const Game& game, Side mover, const ScoredLine& line);

private:
    static QString cost(const Game& game, const Appraisal& appraisal);
    static QString consequence(const Game& game, const Appraisal& appraisal);
    static QString costInDecidedGame(const Game& game, Side mover, const Appraisal& appraisal);
};

} // namespace flipside
