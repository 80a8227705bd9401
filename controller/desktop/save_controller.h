#pragma once

#include "controller/desktop/file_dialogs.h"
#include "controller/desktop/game_controller.h"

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
    void copy(const std::string& text, const QString& confirmation);
    QString suggestedName() const;
    /// In the background. `done` runs only if all went well.
    void write(const QString& path, std::string bytes, std::function<void()> done);

    GameController& games_;
    const FileDialogs& dialogs_;
    BackgroundWork work_;
};

} // namespace flipside
