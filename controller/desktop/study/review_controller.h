#pragma once

#include "controller/desktop/play/game_controller.h"
#include "view/study/review_panel.h"

namespace flipside {

/// Judges the line on the board in the background, and then explains whichever move is looked at.
class ReviewController : public QObject {
    Q_OBJECT

public:
    explicit ReviewController(GameController& games);

    bool isOpen() const { return isOpen_; }
    bool isWorking() const { return isWorking_; }
    bool isIdle() const { return work_.isIdle(); }
    /// Also takes back what it has said and marked.
    void dismiss();

signals:
    void opened();

private:
    void start();
    void stop();
    void close();
    void follow(GameController::Change change);
    void showPanel();
    void sumUp();
    void explainMove();
    QList<Command> offers() const;

    GameController& games_;
    ReviewPanel* panel_ = nullptr;
    bool isOpen_ = false;
    bool isWorking_ = false;
    BackgroundWork work_;
};

} // namespace flipside
