#pragma once

#include "controller/desktop/study/study_tool.h"
#include "view/study/review_panel.h"

namespace flipside {

/// Judges the line on the board in the background, and then explains whichever move is looked at.
class ReviewTool : public StudyTool {
    Q_OBJECT

public:
    ReviewTool(LiveGame& game, BoardPresenter& board);

    bool isOpen() const { return isOpen_; }
    bool isWorking() const { return isWorking_; }
    /// Also takes back what it has said and marked.
    void dismiss();

signals:
    void opened();

private:
    void start();
    void stop();
    void close();
    void follow();
    void showPanel();
    void sumUp();
    void explainMove();
    QList<Command> offers() const;

    ReviewPanel* panel_ = nullptr;
    bool isOpen_ = false;
    bool isWorking_ = false;
};

} // namespace flipside
