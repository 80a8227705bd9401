#include "app/cli/command.h"

#include "controller/core/play/book_file.h"
#include "controller/core/storage/files.h"
#include "controller/core/terminal/standard_output.h"

#include <QJsonDocument>

namespace flipside {

Invocation::Invocation(const QCommandLineParser& parser)
    : parser_(parser), options_(SharedOptions::readFrom(parser)) {
    const QStringList given = parser.optionNames();
    if (!given.contains("no-book") && !given.contains("book")) {
        return;
    }
    OpeningBook book;
    try {
        book = given.contains("no-book") ? OpeningBook() : BookFile::read(parser.value("book"));
    } catch (const FileError& error) {
        complain(QObject::tr("%1 Play goes on without a book.").arg(error.message));
    }
    options_.limits.book = std::make_shared<const OpeningBook>(std::move(book));
}

QList<QCommandLineOption> bookOptions() {
    return {{"no-book", QObject::tr("Level 10 does not use the opening book.")},
            {"book", QObject::tr("Level 10 uses this opening book."), "FILE"}};
}

void Invocation::report(const QJsonObject& json, const QString& text) const {
    StandardOutput::printLine(
        wantsJson() ? QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)) : text);
}

void Invocation::complain(const QString& message) {
    QTextStream(stderr) << "flipside-cli: " << message << '\n';
}

} // namespace flipside
