#include "controller/core/library/store/training_tables.h"

#include "controller/core/library/store/search.h"
#include "controller/core/training/history_json.h"

#include <QJsonDocument>

namespace flipside {
namespace {

QString compactJson(const auto& item) {
    return QString::fromUtf8(QJsonDocument(toJson(item)).toJson(QJsonDocument::Compact));
}

} // namespace

TrainingHistory trainingIn(Library& library) {
    TrainingHistory history;
    const auto readAll = [](Database::Rows&& rows, const auto& read, auto& items) {
        while (rows.next()) {
            if (const auto item = read(QJsonDocument::fromJson(rows.bytes(0)).object())) {
                items.push_back(*item);
            }
        }
    };
    readAll(library.database().run("SELECT json FROM answers ORDER BY id"), answerIn,
            history.answers);
    readAll(library.database().run("SELECT json FROM cards ORDER BY id"), cardIn, history.cards);
    readAll(library.database().run("SELECT json FROM repertoire ORDER BY id"), repertoireChangeIn,
            history.repertoire);
    return history;
}

void addTraining(Library& library, const TrainingHistory& news) {
    for (const Answer& answer : news.answers) {
        library.database().run("INSERT OR IGNORE INTO answers (key, json) VALUES (?, ?)",
                               QString::fromStdString(answer.id), compactJson(answer));
    }
    for (const RepertoireChange& change : news.repertoire) {
        library.database().run("INSERT OR IGNORE INTO repertoire (key, json) VALUES (?, ?)",
                               QString::fromStdString(change.id), compactJson(change));
    }
    for (const Card& card : news.cards) {
        library.database().run("INSERT INTO cards (key, json) VALUES (?, ?)"
                               " ON CONFLICT DO UPDATE SET json = excluded.json WHERE ?",
                               QString::fromStdString(card.exercise.key()), compactJson(card),
                               card.isDropped);
    }
}

void resetTraining(Library& library) {
    library.database().run("DELETE FROM answers");
    library.database().run("DELETE FROM cards");
    library.database().run("DELETE FROM card_queue");
}

void queueForCards(Library& library, GameId game, Day day) {
    for (const LibraryRow& row : rowsOf(library, std::array{game})) {
        if (row.ownSide) {
            library.database().run("INSERT OR IGNORE INTO card_queue (game, day) VALUES (?, ?)",
                                   game, day);
        }
    }
}

} // namespace flipside
