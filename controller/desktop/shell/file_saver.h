#pragma once

#include "controller/core/background_work.h"
#include "controller/core/storage/files.h"
#include "controller/desktop/shell/alerter.h"
#include "view/shell/shell_commands.h"

namespace flipside {

/// Writes the files that the player asks for, in the background. Quitting finishes them.
class FileSaver {
public:
    /// The remedy is offered when a file cannot be written.
    explicit FileSaver(MainWindow& window, Command remedy = ShellCommands::saveAs)
        : alerter_(window), remedy_(remedy) {}

    /// `done` runs only if all went well; otherwise the window says what did not.
    void write(const QString& path, std::string bytes, std::function<void()> done) {
        write([path, bytes = std::move(bytes)] { Files::write(path, bytes); }, std::move(done));
    }

    /// The same with a job that writes in its own way, and throws FileError.
    void write(std::function<void()> job, std::function<void()> done) {
        work_.append([this, job = std::move(job), done = std::move(done)](
                         const std::stop_token&, const BackgroundWork::Deliver& deliver) {
            try {
                job();
                deliver([this, done] {
                    alerter_.withdraw();
                    done();
                });
            } catch (const FileError& error) {
                deliver([this, error] { fail(error.message, remedy_); });
            }
        });
    }

    /// The message stands until a later file has been written.
    void fail(const QString& message, Command remedy) { alerter_.raise(message, {remedy}); }

private:
    Alerter alerter_;
    Command remedy_;
    BackgroundWork work_;
};

} // namespace flipside
