#include "controller/core/storage/result_log.h"

#include "controller/core/play/roster.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace flipside {
namespace {

constexpr std::size_t mostLogBytes = 64 << 20;

/// By points, from -1.
QStringList resultWords() {
    return {"lost", "drawn", "won"};
}

std::optional<GameResult> resultIn(const QJsonObject& json) {
    const auto opponent = Roster::find(json["opponent"].toString().toStdString());
    const auto place = resultWords().indexOf(json["result"].toString());
    if (json["version"] != ResultLog::formatVersion || !opponent || place < 0) {
        return std::nullopt;
    }
    GameResult result{{json["game"].toString().toStdString(), *opponent, json["helped"].toBool()},
                      static_cast<int>(place) - 1};
    const std::pair score(json["score"][0].toInt(-1), json["score"][1].toInt(-1));
    if (score.first >= 0 && score.second >= 0) {
        result.score = score;
    }
    return result;
}

} // namespace

QByteArray ResultLog::allLines() const {
    QByteArray text = QFile::exists(path())
                          ? QByteArray::fromStdString(Files::read(path(), mostLogBytes))
                          : QByteArray();
    if (!text.isEmpty() && !text.endsWith('\n')) {
        text += '\n';
    }
    return text.replace("\xef\xbb\xbf", "") + waiting_;
}

Statistics ResultLog::read() const {
    Statistics statistics;
    for (const QByteArray& line : allLines().split('\n')) {
        if (const auto result = resultIn(QJsonDocument::fromJson(line).object())) {
            statistics[result->pairing].add(*result);
        }
    }
    return statistics;
}

void ResultLog::add(const GameResult& result) {
    QJsonObject json{{"version", formatVersion},
                     {"game", QString::fromStdString(result.pairing.game)},
                     {"opponent", QString::fromStdString(result.pairing.opponent.id)},
                     {"helped", result.pairing.isHelped},
                     {"result", resultWords()[result.points + 1]}};
    if (result.score) {
        json["score"] = QJsonArray{result.score->first, result.score->second};
    }
    waiting_ += QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

std::vector<UnsavedFile> ResultLog::unsaved() const {
    if (waiting_.isEmpty()) {
        return {};
    }
    return {{UnsavedFile::Kind::Result, fileName, waiting_.toStdString()}};
}

void ResultLog::append(const QString& path, QByteArray lines) {
    Files::makeFolder(QFileInfo(path).path());
    QFile file(path);
    const bool isOpen = file.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered);
    const qint64 size = file.size();
    // A line that was cut short must not spoil the next.
    if (isOpen && size > 0 && file.seek(size - 1) && file.read(1) != "\n") {
        lines.prepend('\n');
    }
    if (!isOpen || !Files::writeAll(file, lines.toStdString())) {
        const FileError error{
            tr("Cannot write %1: %2.").arg(QDir::toNativeSeparators(path), file.errorString())};
        // A line that did fit would count twice after the next try.
        if (isOpen && file.size() > size) {
            file.resize(size);
        }
        throw FileError(error);
    }
}

void ResultLog::flush() {
    if (!waiting_.isEmpty()) {
        append(path(), waiting_);
        waiting_.clear();
    }
}

void ResultLog::startAfresh() {
    if (const QByteArray lines = allLines(); !lines.isEmpty()) {
        append(folder_ + "/results-before-reset.jsonl", lines);
        Files::write(path(), "");
        waiting_.clear();
    }
}

} // namespace flipside
