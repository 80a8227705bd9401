#pragma once

#include "controller/core/background_work.h"
#include "controller/desktop/board/board_presenter.h"
#include "model/study/analyst.h"

namespace flipside {

/// Gives a hint in three steps, from one search: the idea, the area, and the move with its reason.
/// A new picture on the board starts it afresh.
class HintSteps : public Controller {
    Q_OBJECT

public:
    /// `question` gives the game whose position is on the board, or null while no hint may be had.
    HintSteps(BoardPresenter& board, std::function<const Session*()> question);

    void cancel();
    bool isIdle() const override { return work_.isIdle(); }

signals:
    /// Before anything is said.
    void asked();

private:
    enum class Step : std::uint8_t { None, Idea, Area, Move };

    void ask();
    void give();

    BoardPresenter& board_;
    std::function<const Session*()> question_;
    Step step_ = Step::None;
    std::optional<Hint> hint_;
    BackgroundWork work_;
};

} // namespace flipside
