#pragma once

#include "tests/model/records/reading.h"

namespace flipside::test {

/// A file as another program saves it.
inline QString importSample(const QString& name) {
    return QString::fromStdString(
        Files::read(sourcePath("tests/samples/imports/" + name), record_limits::fileBytes));
}

/// "f5d6" as "f5 d6".
inline QString spaced(const QString& moves) {
    QStringList squares;
    for (int at = 0; at < moves.size(); at += 2) {
        squares << moves.mid(at, 2);
    }
    return squares.join(' ');
}

/// The players, the event, the date, the result, and then the tags, with "/" between them.
inline QString factsOf(const GameRecord& record) {
    const GameInfo& info = record.info;
    std::string facts = info.players.black;
    for (const std::string& part : {info.players.white, info.event, info.date, info.result.sgf()}) {
        facts.append("/").append(part);
    }
    for (const Tag& tag : info.tags) {
        facts.append("/").append(tag.name).append("=").append(tag.value);
    }
    return QString::fromStdString(facts);
}

inline QStringList factsOfAll(const QString& text) {
    QStringList facts;
    for (const ReadGame& game : readAll(text.toStdString()).games) {
        facts << factsOf(game.record);
    }
    return facts;
}

inline int dealtIn(const GameRecord& record) {
    return static_cast<int>(
        std::ranges::count_if(record.notes, [](const auto& note) { return note.second.isDealt; }));
}

} // namespace flipside::test
