#pragma once

#include "controller/core/background_work.h"
#include "controller/desktop/board/board_presenter.h"

namespace flipside {

class SteppedHint;

/// Gives a hint in three steps, from one search: the idea, the area, and the move with its reason.
/// A new picture on the board starts it afresh.
class HintSteps : public Controller {
    Q_OBJECT

public:
    /// `question` gives the game whose position is on the board, or null while no hint may be had.
    HintSteps(BoardPresenter& board, std::function<const Session*()> question);
    ~HintSteps() override;

    void cancel();
    bool isIdle() const override { return work_.isIdle(); }

signals:
    /// Before anything is said.
    void asked();

private:
    void ask();
    void give();
    void giveMove();

    BoardPresenter& board_;
    std::function<const Session*()> question_;
    bool isSearching_ = false;
    std::unique_ptr<SteppedHint> hint_;
    BackgroundWork work_;
};

} // namespace flipside
