#include "controller/core/storage/result_log.h"

#include "controller/core/play/roster.h"
#include "controller/core/storage/files.h"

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

Statistics ResultLog::read() const {
    Statistics statistics;
    if (!QFile::exists(path())) {
        return statistics;
    }
    QByteArray text = QByteArray::fromStdString(Files::read(path(), mostLogBytes));
    for (const QByteArray& line : text.replace("\xef\xbb\xbf", "").split('\n')) {
        if (const auto result = resultIn(QJsonDocument::fromJson(line).object())) {
            statistics[result->pairing].add(*result);
        }
    }
    return statistics;
}

void ResultLog::add(const GameResult& result) const {
    QJsonObject json{{"version", formatVersion},
                     {"game", QString::fromStdString(result.pairing.game)},
                     {"opponent", QString::fromStdString(result.pairing.opponent.id)},
                     {"helped", result.pairing.isHelped},
                     {"result", resultWords()[result.points + 1]}};
    if (result.score) {
        json["score"] = QJsonArray{result.score->first, result.score->second};
    }
    QByteArray line = QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
    QFile file(path());
    QDir().mkpath(folder_);
    const bool isOpen = file.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered);
    // A line that was cut short must not spoil the next.
    if (isOpen && file.size() > 0 && file.seek(file.size() - 1) && file.read(1) != "\n") {
        line.prepend('\n');
    }
    if (!isOpen || file.write(line) != line.size()) {
        throw FileError{tr("The result could not be added to %1: %2.")
                            .arg(QDir::toNativeSeparators(path()), file.errorString())};
    }
}

void ResultLog::startAfresh() const {
    if (QFile::exists(path())) {
        Files::write(folder_ + "/results-before-reset.jsonl", Files::read(path(), mostLogBytes));
        Files::write(path(), "");
    }
}

} // namespace flipside
