#pragma once

#include "controller/desktop/shell/controller.h"
#include "model/study/judged_move.h"
#include "view/play/game_page.h"
#include "view/study/comparison_bar.h"

namespace flipside {

/// The voice of a board. It speaks at three depths, each of which hides the one before until the
/// player comes back: of the position, of a move that is only asked about, and of a line that is
/// being stepped through. It never touches a game.
class Explainer : public Controller {
    Q_OBJECT

public:
    using Line = ComparisonBar::Line;

    Explainer(GamePage& page, Commands& commands);

    /// Of the position. An aside gives way to it, and a line only to a warning.
    void say(const Announcement& announcement);
    /// Of the position, with an idea's squares and lines. Whatever is deeper stays.
    void explain(const Comparison& comparison, const Spotlight& idea,
                 const Announcement& announcement);
    /// An aside.
    void suppose(const Comparison& comparison, const std::optional<StudyLayer::Trial>& trial,
                 const Announcement& announcement);
    /// Leaves the line and the aside.
    void returnToPosition();
    /// For a new picture, which the caller draws.
    void forget();

    bool hasAside() const { return aside_.has_value(); }
    /// Null unless a line is being stepped through.
    const LineWalk* walk() const { return tour_ ? &tour_->walk : nullptr; }
    /// The line must be on offer.
    void enter(Line line, int step = 1);
    void stepTo(int step);
    /// The cards have been drawn for the game, which a line must not show.
    void coverCards();
    /// While a line is shown, the commands that browse a game step through it instead.
    void borrowBrowsingKeys(Controller& screen);

signals:
    void ideaChosen(const flipside::Game* game, flipside::Idea idea);
    /// The board shows another position of a line, or the game's again.
    void stepped();
    /// The player has gone into a line, has come back, or has asked for something else.
    void turnedAway();

private:
    struct Speech {
        Announcement announcement;
        Comparison comparison;
    };

    struct Tour {
        Speech speech;
        Line line;
        LineWalk walk;
    };

    const Speech& speech() const;
    void leaveLine();
    void dropAside();
    void comeBack();
    void showCardsOfLine();
    void speak();
    QString caption() const;
    QString spokenStep() const;
    static QString spokenMarks(const Spotlight& idea);
    ComparisonBar& bar();

    GamePage& page_;
    Commands& commands_;
    ComparisonBar* bar_ = nullptr;
    Speech position_;
    std::optional<Speech> aside_;
    std::optional<Tour> tour_;
    PerSide<PlayerCard::Content> coveredCards_;
    bool wasComparing_ = false;
};

} // namespace flipside
