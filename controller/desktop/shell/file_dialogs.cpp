#include "controller/desktop/shell/file_dialogs.h"

namespace flipside {

QFileDialog* FileDialogs::makeDialog(const QString& title) const {
    const QStringList& recent = settings_.get().recentFiles;
    auto* dialog = new QFileDialog(
        &window_, title, recent.isEmpty() ? QDir::homePath() : QFileInfo(recent.front()).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

void FileDialogs::askToOpen(const QString& title, QFileDialog::FileMode mode,
                            const QStringList& filters,
                            const std::function<void(const QStringList&)>& open) const {
    QFileDialog* dialog = makeDialog(title);
    dialog->setFileMode(mode);
    if (!filters.isEmpty()) {
        dialog->setNameFilters(filters);
    }
    QObject::connect(dialog, &QFileDialog::filesSelected, dialog, open);
    dialog->open();
}

void FileDialogs::askToSave(const QString& title, const QString& suggestion,
                            const QList<Kind>& kinds,
                            const std::function<void(const QString&)>& save) const {
    QFileDialog* dialog = makeDialog(title);
    QStringList filters;
    for (const Kind& kind : kinds) {
        filters << QString("%1 (*.%2)").arg(kind.name, kind.ending);
    }
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(kinds.front().ending);
    const QString name = QString(suggestion).removeIf([](QChar c) {
        return !c.isLetterOrNumber() && c != ' ' && c != '-';
    });
    dialog->selectFile(name.simplified().left(60) + '.' + kinds.front().ending);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog, filters, kinds](const QString& filter) {
                         dialog->setDefaultSuffix(
                             kinds.value(filters.indexOf(filter), kinds.front()).ending);
                     });
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, save);
    dialog->open();
}

void FileDialogs::remember(const QString& path) const {
    constexpr int mostRecentFiles = 10;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    settings_.change([&](Settings& settings) {
        settings.recentFiles.removeAll(absolute);
        settings.recentFiles =
            (QStringList{absolute} + settings.recentFiles).mid(0, mostRecentFiles);
    });
}

} // namespace flipside
