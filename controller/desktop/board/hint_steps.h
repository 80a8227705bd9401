#pragma once

#include "controller/core/background_work.h"
#include "controller/desktop/board/board_presenter.h"

namespace flipside {

class SteppedHint;
struct Hint;

/// Gives a hint in three steps, from one search: the idea, the area, and the move with its reason.
/// A new picture on the board starts it afresh.
class HintSteps : public Controller {
    Q_OBJECT

public:
    /// For a position whose answer is not simply the engine's.
    struct Source {
        /// It runs on a worker thread.
        std::function<Hint(const std::stop_token&)> find;
        /// If set, it is said in place of the coach's words.
        QString nudge;
    };

    /// `question` gives the game whose position is on the board, or null while no hint may be had.
    HintSteps(BoardPresenter& board, std::function<const Session*()> question);
    ~HintSteps() override;

    void setSource(Source source) { source_ = std::move(source); }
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
    Source source_;
    bool isSearching_ = false;
    std::unique_ptr<SteppedHint> hint_;
    BackgroundWork work_;
};

} // namespace flipside
