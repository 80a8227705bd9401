#pragma once

#include "controller/core/background_work.h"
#include "controller/core/library/import.h"
#include "controller/desktop/shell/controller.h"
#include "view/shell/banner.h"

namespace flipside {

class TaskStrip;
struct Shell;

/// Brings games into the library and out of it, in the background and one job after another:
/// imports, exports and the restoring of a backup.
class Transfers : public Controller {
    Q_OBJECT

public:
    Transfers(Shell& shell, TaskStrip& strip);

    /// Without a collection, into one that is named after the source.
    void import(const GameSource& source, const QString& collection = {});
    void askWhereToExport(const std::vector<GameId>& games);
    bool isIdle() const override { return work_.isIdle(); }

signals:
    void said(const flipside::Announcement& announcement);

private:
    using Deliver = BackgroundWork::Deliver;
    /// On the worker thread. It returns what to do once it has ended.
    using Transfer =
        std::function<std::function<void()>(Library&, const std::stop_token&, const Deliver&)>;

    void run(const QString& text, const Transfer& transfer);
    void askWhatToImport(const QString& collection);
    void followImport(const QString& text, const ImportReport& report, bool isFirst);
    void finishImport(const GameSource& source, const ImportReport& report, bool isStopped);
    void exportLibrary(const QString& folder);
    void restoreBackup();
    void showFaults();

    Shell& shell_;
    TaskStrip& strip_;
    int running_ = 0;
    ImportReport last_;
    BackgroundWork work_;
};

} // namespace flipside
