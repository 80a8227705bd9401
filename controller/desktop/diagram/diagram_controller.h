#pragma once

#include "controller/desktop/board/game_part.h"
#include "controller/desktop/shell/file_saver.h"

namespace flipside {

class FileDialogs;
class SettingsStore;
struct DiagramSheet;
struct Shell;

/// Numbers the discs on the board, and prints or exports a diagram.
class DiagramController : public GamePart {
    Q_OBJECT

public:
    DiagramController(Shell& shell, BoardPresenter& board);

private:
    void showDialog();
    void askWhereToExport(const DiagramSheet& sheet, const QString& name);
    /// In the format that the ending names.
    void exportAs(const DiagramSheet& sheet, const QString& path);
    void askForPrinter(const DiagramSheet& sheet, const QString& name);

    SettingsStore& settings_;
    const FileDialogs& dialogs_;
    FileSaver saver_;
};

} // namespace flipside
