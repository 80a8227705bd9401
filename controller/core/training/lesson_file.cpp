#include "controller/core/training/lesson_file.h"

#include "controller/core/storage/files.h"
#include "model/catalog/game_list.h"
#include "model/records/transcript/board_string.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace flipside {
namespace {

std::string textIn(const QJsonValue& value) {
    return value.toString().toStdString();
}

Lesson::Demonstration readDemonstration(const Game& game, const QJsonObject& json) {
    const auto board = readBoardLine(textIn(json["board"]));
    const StatePtr start = board ? game.setUp(board->board) : game.start();
    return {start,
            illustrate(start, {.played = textIn(json["played"]),
                               .line = textIn(json["line"]),
                               .area = textIn(json["area"]),
                               .keys = textIn(json["keys"]),
                               .isHarm = json["harm"].toBool(),
                               .showsLegalMoves = json["moves"].toBool()}),
            textIn(json["caption"])};
}

LineTask readLineTask(const QJsonValue& text) {
    const auto task = LineTask::read(textIn(text));
    if (!task) {
        throw BadExercise("“" + textIn(text) + "” is no line of a puzzle");
    }
    return *task;
}

Lesson readLesson(const Game* game, const QJsonObject& json) {
    Lesson lesson{.id = textIn(json["id"]),
                  .game = game,
                  .idea = findIdea(textIn(json["idea"])),
                  .title = textIn(json["title"]),
                  .text = textIn(json["text"]),
                  .prompt = textIn(json["prompt"])};
    const QJsonArray tasks = json["tasks"].toArray();
    if (!game) {
        lesson.shownLine = readLineTask(json["shown"]);
        lesson.lineCaption = textIn(json["caption"]);
        std::ranges::transform(tasks, std::back_inserter(lesson.lineTasks), readLineTask);
        return lesson;
    }
    for (const auto& task : tasks) {
        lesson.tasks.push_back(readExercise(textIn(task)));
        if (lesson.idea) {
            lesson.tasks.back().ideas = {*lesson.idea};
        }
    }
    for (const auto& shown : json["shown"].toArray()) {
        lesson.demonstrations.push_back(readDemonstration(*game, shown.toObject()));
    }
    if (lesson.demonstrations.empty() && lesson.idea) {
        const Example example = exampleOf(*game, *lesson.idea);
        for (const Illustration& illustration : example.illustrations) {
            lesson.demonstrations.push_back({example.start, illustration});
        }
    }
    return lesson;
}

} // namespace

std::vector<Lesson> readLessons(const QString& path) {
    constexpr std::size_t mostBytes = std::size_t{1} << 20;
    const QJsonObject course =
        QJsonDocument::fromJson(QByteArray::fromStdString(Files::read(path, mostBytes))).object();
    const Game* game = findGame(textIn(course["game"]));
    if (course["version"] != 1 || (!game && textIn(course["game"]) != Lesson::puzzleCourse)) {
        throw FileError{path + ": it is no course of version 1."};
    }
    std::vector<Lesson> lessons;
    for (const auto& lesson : course["lessons"].toArray()) {
        try {
            lessons.push_back(readLesson(game, lesson.toObject()));
        } catch (const BadExercise& fault) {
            throw FileError{QString("%1, lesson %2: %3.")
                                .arg(path, QString::number(lessons.size() + 1), fault.what())};
        }
    }
    return lessons;
}

} // namespace flipside
