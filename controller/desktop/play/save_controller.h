#pragma once

#include "controller/desktop/board/game_part.h"
#include "controller/desktop/shell/file_saver.h"

namespace flipside {

class FileDialogs;
struct Shell;

/// Takes the game out of the window: to a file, a picture or the clipboard.
class SaveController : public GamePart {
    Q_OBJECT

public:
    SaveController(Shell& shell, BoardPresenter& board);

    /// In the format that the ending names.
    void saveAs(const QString& path);
    void exportImage(const QString& path);

private:
    void askWhereToSave();
    void askWhereToExport();
    void copyGame();
    void copy(const std::string& text, const QString& confirmation);

    QString suggestedName() const;

    const FileDialogs& dialogs_;
    FileSaver saver_;
};

} // namespace flipside
