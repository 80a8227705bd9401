#pragma once

#include "controller/desktop/study/study_tool.h"
#include "model/library/game_filter.h"
#include "model/library/library_row.h"
#include "view/study/explorer_panel.h"

namespace flipside {

class OpenLibrary;

/// Looks the position on the board up in the games that the library's collection and filter choose.
class ExplorerTool : public StudyTool {
    Q_OBJECT

public:
    ExplorerTool(LiveGame& game, BoardPresenter& board, OpenLibrary& library);

    bool isOpen() const { return isOpen_; }
    void setOpen(bool isOpen);

signals:
    void opened();
    /// The player wants these games listed.
    void gamesChosen(const flipside::GameFilter& filter);

private:
    void makePanel();
    void lookUp();
    /// Whose games they are, in a few words.
    QString scope() const;

    OpenLibrary& library_;
    std::vector<CollectionInfo> collections_;
    ExplorerPanel* panel_ = nullptr;
    bool isOpen_ = false;
};

} // namespace flipside
