#pragma once

#include "controller/core/background_work.h"
#include "controller/desktop/shell/controller.h"
#include "model/library/game_filter.h"

namespace flipside {

class LiveGame;
class OpenLibrary;

/// Games of the library to go through on the board, one after another.
struct GameTour {
    std::shared_ptr<const std::vector<GameId>> games;
    /// If given, the move to show of each. The same game may then come more than once.
    std::vector<int> moves;
    /// Or else, if given, each game opens where it reaches this.
    std::optional<GameFilter::Position> position;
    /// Whether the review opens too, and explains the move.
    bool showsReview = false;
};

/// Opens games of the library on the board, and steps to the next without going back to the list.
class GameStepper : public Controller {
    Q_OBJECT

public:
    GameStepper(OpenLibrary& library, LiveGame& game);

    void begin(GameTour tour, std::size_t place = 0);
    /// The game on the board, if it was opened here.
    std::optional<GameId> current() const;
    bool hasOthers() const { return current() && tour_.games->size() > 1; }
    /// "3 of 120".
    QString place() const;
    bool isIdle() const override { return work_.isIdle(); }

signals:
    /// Of the move on the board.
    void reviewWanted();
    /// The game reaches the position that was asked for another way up.
    void openedTurned();

private:
    void open(std::size_t place);

    OpenLibrary& library_;
    LiveGame& game_;
    GameTour tour_;
    std::size_t place_ = 0;
    bool isOpening_ = false;
    BackgroundWork work_;
};

} // namespace flipside
