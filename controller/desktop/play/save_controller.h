#pragma once

#include "controller/desktop/board/game_part.h"
#include "controller/desktop/shell/file_saver.h"

namespace flipside {

class FileDialogs;
struct Shell;

/// Takes the game out of the window: to a file or the clipboard.
class SaveController : public GamePart {
    Q_OBJECT

public:
    SaveController(Shell& shell, BoardPresenter& board);

    /// In the format that the ending names.
    void saveAs(const QString& path);
    /// For a file, without its ending.
    static QString suggestedName(const Session& session);

private:
    void askWhereToSave();
    void copyGame();
    void copy(const std::string& text, const QString& confirmation);

    const FileDialogs& dialogs_;
    FileSaver saver_;
};

} // namespace flipside
