#include "app/cli/command.h"

#include "controller/core/terminal/standard_output.h"

#include <QJsonDocument>

namespace flipside {

Invocation::Invocation(const QCommandLineParser& parser)
    : parser_(parser), options_(SharedOptions::readFrom(parser)) {}

void Invocation::report(const QJsonObject& json, const QString& text) const {
    StandardOutput::printLine(
        wantsJson() ? QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)) : text);
}

void Invocation::complain(const QString& message) {
    QTextStream(stderr) << "flipside-cli: " << message << '\n';
}

} // namespace flipside
