#include "controller/core/library/own_games.h"

#include "controller/core/library/store/search.h"
#include "controller/core/play/roster.h"
#include "model/records/session_record.h"

namespace flipside {

std::vector<StoredGame> gamesInProgress(Library& library) {
    std::map<TextId, GameId> latest;
    forEachMatch(library, {}, WithLines::No, [&](const MatchedGame& match) {
        latest[match.summary.text(Field::Game)] = match.summary.id;
    });
    std::vector<StoredGame> games;
    for (const auto& [kind, id] : latest) {
        auto game = library.game(id);
        if (!game || !game->record.game) {
            continue;
        }
        const Session session = sessionOf(game->record, Roster::find);
        if (!session.isOpened() && !session.isFinished() && !session.isBlank()) {
            games.push_back(std::move(*game));
        }
    }
    return games;
}

std::vector<AccuracyPoint> latestAccuracies(Library& library, const Game& game, std::size_t most) {
    const auto kind = library.database().number("SELECT id FROM texts WHERE text = ?",
                                                QString::fromUtf8(game.id()));
    std::vector<std::pair<GameId, int>> found;
    forEachMatch(library, {.isMine = true}, WithLines::No, [&](const MatchedGame& match) {
        const GameSummary& summary = match.summary;
        if (summary.text(Field::Game) == kind && match.side &&
            summary.accuracy[*match.side] != GameSummary::noAccuracy) {
            found.emplace_back(summary.id, summary.accuracy[*match.side]);
        }
    });
    std::vector<AccuracyPoint> points;
    for (const auto& [id, percent] : std::span(found).last(std::min(found.size(), most))) {
        if (const auto stored = library.game(id)) {
            points.push_back({percent, stored->record.info.date,
                              sessionOf(stored->record, Roster::find).isHelped()});
        }
    }
    return points;
}

} // namespace flipside
