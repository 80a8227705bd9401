#pragma once

#include "controller/core/library/open_collection.h"
#include "controller/desktop/study/study_tool.h"
#include "view/study/explorer_panel.h"

namespace flipside {

/// Looks the position on the board up in the open collection.
class ExplorerTool : public StudyTool {
    Q_OBJECT

public:
    ExplorerTool(LiveGame& game, BoardPresenter& board, const OpenCollection& collection);

    bool isOpen() const { return isOpen_; }
    void setOpen(bool isOpen);

signals:
    void opened();
    /// Places in the collection of games that reach a position with so many empty squares.
    void gamesChosen(const std::vector<int>& places, int empties);

private:
    void lookUp();

    const OpenCollection& collection_;
    ExplorerPanel* panel_ = nullptr;
    bool isOpen_ = false;
};

} // namespace flipside
