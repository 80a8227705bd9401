#pragma once

#include "model/coach/explanation.h"
#include "model/session/game_tree.h"
#include "model/study/verdict.h"

#include <QCoreApplication>
#include <QString>

namespace flipside {

class Review;

/// Puts verdicts into words.
class StudyWording {
    Q_DECLARE_TR_FUNCTIONS(StudyWording)

public:
    /// In pieces, with a decimal only where there is one.
    static QString amount(Score score);

    /// "f5 is a mistake, and costs about 6."
    static QString verdict(const Game& game, const GameState& before, const Appraisal& appraisal);
    /// The verdict, and then what the coach has to say.
    static QString judgement(const Game& game, const GameState& before, const Appraisal& appraisal,
                             const Remark& remark);
    /// The same after the move's number. It must be appraised or dealt.
    static QString judgement(const Game& game, const GameTree& tree, NodeId node,
                             const Remark& remark = {});
    /// How many there are: of the person, or else of both sides.
    static QString mistakes(const Review& review, std::optional<Side> person);
    static QString turningPoint(const Game& game, const GameTree::Node& node);

private:
    static QString pieces(Score score);

    static QString cost(const Game& game, const Appraisal& appraisal);
};

} // namespace flipside
