#pragma once

#include "controller/desktop/play/game_controller.h"
#include "controller/desktop/shell/file_dialogs.h"
#include "controller/desktop/shell/file_saver.h"

namespace flipside {

/// Takes the game out of the window: to a file, a picture or the clipboard.
class SaveController : public QObject {
    Q_OBJECT

public:
    SaveController(GameController& games, const FileDialogs& dialogs);

    /// In the format that the ending names.
    void saveAs(const QString& path);
    void exportImage(const QString& path);

private:
    void askWhereToSave();
    void askWhereToExport();
    void copyGame();
    QString suggestedName() const;

    GameController& games_;
    const FileDialogs& dialogs_;
    FileSaver saver_;
};

} // namespace flipside
