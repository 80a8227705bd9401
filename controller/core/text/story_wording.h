#pragma once

#include "model/study/story.h"

#include <QCoreApplication>
#include <QString>

namespace flipside {

/// Puts the story of a game into words.
class StoryWording {
    Q_DECLARE_TR_FUNCTIONS(StoryWording)

public:
    /// `person` is the side that is spoken to as "you", if one is.
    StoryWording(const Game& game, std::optional<Side> person) : game_(game), person_(person) {}

    /// How many Retry would ask about: of one side, or of both.
    QString mistakes(const Review& review, std::optional<Side> side) const;
    QString turningPoint(const GameTree::Node& node) const;
    /// A side's accuracy, and what it lost in each phase.
    QString tally(const Review& review, Side side) const;

    /// "Greed lost the game.", or else "Work on this: X-square."
    QString moral(const Lesson& lesson) const;
    /// How often it happened, and what it cost.
    QString evidence(const Lesson& lesson) const;
    /// Those two, and the coach's advice.
    QString lesson(const Lesson& lesson) const;

private:
    const Game& game_;
    std::optional<Side> person_;
};

} // namespace flipside
