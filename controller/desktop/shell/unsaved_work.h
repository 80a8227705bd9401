#pragma once

#include "controller/desktop/shell/controller.h"

#include <QPointer>

class QMessageBox;

namespace flipside {

class FileDialogs;
class MainWindow;
class WorkStore;
struct UnsavedFile;

/// Warns for as long as some of the player's work is not saved, and asks before quitting loses it.
class UnsavedWork : public Controller {
    Q_OBJECT

public:
    UnsavedWork(WorkStore& store, MainWindow& window, const FileDialogs& dialogs);

    /// If not, the player is being asked, and the window is closed again if they agree.
    bool allowsQuitting();
    /// For a window that another takes over from, with the same store.
    void stopAsking() { isAsking_ = false; }
    bool isIdle() const override;

private:
    void showWarning();
    void askBeforeQuitting(const std::vector<UnsavedFile>& files);
    void saveElsewhere(bool thenQuits);
    void quitAnyway();

    WorkStore& store_;
    MainWindow& window_;
    const FileDialogs& dialogs_;
    QPointer<QMessageBox> question_;
    bool isAsking_ = true;
};

} // namespace flipside
