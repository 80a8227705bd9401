#pragma once

#include "model/session/game_tree.h"
#include "model/study/reasons.h"
#include "model/study/verdict.h"

#include <QCoreApplication>
#include <QString>

namespace flipside {

class Review;

/// Puts reasons and verdicts into words.
class StudyWording {
    Q_DECLARE_TR_FUNCTIONS(StudyWording)

public:
    /// In pieces, with a decimal only where there is one.
    static QString amount(Score score);

    /// A sentence about the first move of a line, giving the most telling of its reasons.
    static QString why(const Game& game, const GameState& state, const ScoredLine& line,
                       const std::optional<ScoredLine>& rival, Against against);
    static QString sentence(const Game& game, Side mover, const ScoredLine& line,
                            const Reason& reason);

    /// "f5 is a mistake, and costs about 6."
    static QString verdict(const Game& game, const GameState& before, const Appraisal& appraisal);
    /// A move's number and verdict, and the better move with its reason. It must be appraised or
    /// dealt.
    static QString judgement(const Game& game, const GameTree& tree, NodeId node);
    /// How many there are: of the person, or else of both sides.
    static QString mistakes(const Review& review, std::optional<Side> person);
    static QString turningPoint(const Game& game, const GameTree::Node& node);

private:
    static QString pieces(Score score);
    static QString finding(const Game& game, const ScoredLine& line);
    static QString cost(const Game& game, const Appraisal& appraisal);
};

} // namespace flipside
