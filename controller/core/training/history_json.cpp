#include "controller/core/training/history_json.h"

#include <QDate>
#include <QJsonArray>
#include <QJsonDocument>

namespace flipside {
namespace {

// In the order of their enumerations.
QStringList answerKindWords() {
    return {"task", "exercise", "card", "opening"};
}
QStringList gradeWords() {
    return {"missed", "hinted", "clean"};
}

QString isoDate(Day day) {
    return QDate::fromJulianDay(day).toString(Qt::ISODate);
}

std::optional<Day> dayIn(const QJsonObject& json) {
    const QDate date = QDate::fromString(json["date"].toString(), Qt::ISODate);
    return date.isValid() ? std::optional(static_cast<Day>(date.toJulianDay())) : std::nullopt;
}

} // namespace

QJsonObject toJson(const Answer& answer) {
    return {{"id", QString::fromStdString(answer.id)},
            {"kind", answerKindWords()[static_cast<int>(answer.kind)]},
            {"position", QString::fromStdString(answer.item)},
            {"grade", gradeWords()[static_cast<int>(answer.grade)]},
            {"date", isoDate(answer.day)},
            {"rating", answer.rating},
            {"idea", answer.idea ? QString::fromUtf8(idOf(*answer.idea)) : QJsonValue()}};
}

QJsonObject toJson(const Card& card) {
    return {{"exercise", QString::fromStdString(writeExercise(card.exercise))},
            {"date", isoDate(card.day)},
            {"game", static_cast<qint64>(card.game)},
            {"move", card.moveNumber},
            {"lost", inPieces(card.lost)},
            {"dropped", card.isDropped}};
}

QJsonObject toJson(const RepertoireChange& change) {
    QJsonArray line;
    for (const Move move : change.line) {
        line << QString::fromStdString(nameOf(move));
    }
    return {{"id", QString::fromStdString(change.id)},
            {"side", change.side == Side::Black ? "black" : "white"},
            {"line", line},
            {"removed", change.isRemoval}};
}

QByteArray exportOf(const TrainingHistory& history) {
    const auto arrayOf = [](const auto& items) {
        QJsonArray array;
        for (const auto& item : items) {
            array << toJson(item);
        }
        return array;
    };
    QJsonObject json{
        {"version", 1}, {"answers", arrayOf(history.answers)}, {"cards", arrayOf(history.cards)}};
    if (!history.repertoire.empty()) {
        json["repertoire"] = arrayOf(history.repertoire);
    }
    return QJsonDocument(json).toJson();
}

std::optional<Answer> answerIn(const QJsonObject& json) {
    const auto kind = answerKindWords().indexOf(json["kind"].toString());
    const auto grade = gradeWords().indexOf(json["grade"].toString());
    const auto day = dayIn(json);
    if (kind < 0 || grade < 0 || !day) {
        return std::nullopt;
    }
    return Answer{json["id"].toString().toStdString(),
                  static_cast<Answer::Kind>(kind),
                  json["position"].toString().toStdString(),
                  static_cast<Grade>(grade),
                  *day,
                  std::clamp(json["rating"].toInt(), 0, 4000),
                  findIdea(json["idea"].toString().toStdString())};
}

std::optional<Card> cardIn(const QJsonObject& json) {
    const auto day = dayIn(json);
    if (!day) {
        return std::nullopt;
    }
    try {
        return Card{readExercise(json["exercise"].toString().toStdString()),
                    *day,
                    static_cast<std::uint32_t>(json["game"].toInteger()),
                    json["move"].toInt(),
                    qRound(json["lost"].toDouble() * onePiece),
                    json["dropped"].toBool()};
    } catch (const BadExercise&) {
        return std::nullopt;
    }
}

std::optional<RepertoireChange> repertoireChangeIn(const QJsonObject& json) {
    RepertoireChange change{.id = json["id"].toString().toStdString(),
                            .side = json["side"] == "white" ? Side::White : Side::Black,
                            .isRemoval = json["removed"].toBool()};
    for (const auto& name : json["line"].toArray()) {
        const auto move = parseMove(name.toString().toStdString());
        if (!move) {
            return std::nullopt;
        }
        change.line.push_back(*move);
    }
    return change;
}

} // namespace flipside
