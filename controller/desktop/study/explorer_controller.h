#pragma once

#include "controller/desktop/library/open_controller.h"
#include "view/study/explorer_panel.h"

namespace flipside {

/// Looks the position on the board up in the games of the list.
class ExplorerController : public QObject {
    Q_OBJECT

public:
    ExplorerController(GameController& games, OpenController& opener);

    bool isOpen() const { return isOpen_; }
    bool isIdle() const { return work_.isIdle(); }
    void setOpen(bool isOpen);

signals:
    void opened();

private:
    void lookUp();

    GameController& games_;
    OpenController& opener_;
    ExplorerPanel* panel_ = nullptr;
    bool isOpen_ = false;
    BackgroundWork work_;
};

} // namespace flipside
