#include "controller/desktop/shell/unsaved_work.h"

#include "controller/core/storage/work_store.h"
#include "controller/desktop/shell/file_dialogs.h"
#include "view/shell/main_window.h"
#include "view/shell/shell_commands.h"

#include <QMessageBox>
#include <QPushButton>

namespace flipside {

UnsavedWork::UnsavedWork(WorkStore& store, MainWindow& window, const FileDialogs& dialogs)
    : store_(store), window_(window), dialogs_(dialogs) {
    bind(ShellCommands::saveElsewhere, {[this] { saveElsewhere(false); }});
    connect(&store, &WorkStore::troubleChanged, this, &UnsavedWork::showWarning);
    connect(&store, &WorkStore::notice, this,
            [this](const QString& message) { window_.alert(message); });
    showWarning();
}

bool UnsavedWork::isIdle() const {
    return store_.isIdle();
}

void UnsavedWork::showWarning() {
    const QString& trouble = store_.trouble();
    window_.warn(trouble.isEmpty()
                     ? QString()
                     : tr("Your work is not being saved. Flipside keeps trying. %1").arg(trouble),
                 {ShellCommands::saveElsewhere});
}

bool UnsavedWork::allowsQuitting() {
    const std::vector<UnsavedFile> files = isAsking_ ? store_.finish() : std::vector<UnsavedFile>();
    if (!files.empty() && !(question_ && question_->isVisible())) {
        askBeforeQuitting(files);
    }
    return files.empty();
}

void UnsavedWork::askBeforeQuitting(const std::vector<UnsavedFile>& files) {
    // In the order of UnsavedFile::Kind.
    const QStringList kinds{tr("the latest moves of your games"), tr("results for your statistics"),
                            tr("your progress in picture puzzles"), tr("changes to your drawings"),
                            tr("your latest answers in training")};
    QStringList lines{tr("If you quit now, you lose:")};
    for (const UnsavedFile& file : files) {
        lines << "• " + kinds[static_cast<int>(file.kind)];
    }
    lines.removeDuplicates();
    question_ =
        new QMessageBox(QMessageBox::Warning, {}, tr("Some of your work could not be saved."),
                        QMessageBox::Cancel, &window_);
    question_->setAttribute(Qt::WA_DeleteOnClose);
    question_->setTextFormat(Qt::PlainText);
    question_->setInformativeText(lines.join('\n'));
    QPushButton* save =
        question_->addButton(ShellCommands::saveElsewhere().text, QMessageBox::AcceptRole);
    question_->setDefaultButton(save);
    // Queued, so that the question has closed before the window tries to.
    connect(
        save, &QPushButton::clicked, this, [this] { saveElsewhere(true); }, Qt::QueuedConnection);
    connect(question_->addButton(tr("Quit Anyway"), QMessageBox::DestructiveRole),
            &QPushButton::clicked, this, &UnsavedWork::quitAnyway, Qt::QueuedConnection);
    question_->open();
}

void UnsavedWork::saveElsewhere(bool thenQuits) {
    dialogs_.askForFolder(tr("Save Your Work in Another Folder"), [this, thenQuits](
                                                                      const QStringList& folders) {
        try {
            const QString place = store_.saveElsewhere(folders.front());
            window_.alert(
                tr("A copy of your unsaved work is in %1.").arg(QDir::toNativeSeparators(place)));
            if (thenQuits) {
                QMetaObject::invokeMethod(this, &UnsavedWork::quitAnyway, Qt::QueuedConnection);
            }
        } catch (const FileError& error) {
            window_.alert(error.message, {ShellCommands::saveElsewhere});
        }
    });
}

void UnsavedWork::quitAnyway() {
    stopAsking();
    window_.close();
}

} // namespace flipside
