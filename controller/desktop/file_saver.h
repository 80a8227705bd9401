#pragma once

#include "controller/core/background_work.h"
#include "controller/core/files.h"
#include "view/main_window.h"

namespace flipside {

/// Writes the files that the player asks for, in the background. Quitting finishes them.
class FileSaver {
public:
    explicit FileSaver(MainWindow& window) : window_(window) {}

    /// `done` runs only if all went well; otherwise the window says what did not.
    void write(const QString& path, std::string bytes, std::function<void()> done) {
        work_.append([this, path, bytes = std::move(bytes), done = std::move(done)](
                         const std::stop_token&, const BackgroundWork::Deliver& deliver) {
            try {
                Files::write(path, bytes);
                deliver([this, done] {
                    if (window_.alertText() == lastFailure_) {
                        window_.dismissAlert();
                    }
                    done();
                });
            } catch (const FileError& error) {
                deliver([this, error] { fail(error.message, Command::SaveAs); });
            }
        });
    }

    /// The message stands until a later file has been written.
    void fail(const QString& message, Command remedy) {
        lastFailure_ = message;
        window_.alert(message, {remedy});
    }

private:
    MainWindow& window_;
    QString lastFailure_;
    BackgroundWork work_;
};

} // namespace flipside
