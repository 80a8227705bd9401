#include "app/train/book_growth.h"

#include "controller/core/play/book_file.h"
#include "controller/core/storage/files.h"
#include "model/catalog/game_list.h"
#include "model/fitting/book_grower.h"
#include "model/search/hash_table.h"
#include "model/session/balanced_openings.h"
#include "model/strategies/strategy.h"
#include "model/study/opening_names.h"

#include <QFile>
#include <QTextStream>

namespace flipside {
namespace {

using Lines = std::vector<std::vector<Move>>;

/// Every way to make so many moves.
Lines allLines(int length) {
    std::vector<std::pair<StatePtr, std::vector<Move>>> ends{{defaultGame().start(), {}}};
    for (int played = 0; played < length; ++played) {
        for (const auto& [state, line] : std::exchange(ends, {})) {
            for (const Move move : state->legalMoves()) {
                ends.emplace_back(state->after(move), line).second.push_back(move);
            }
        }
    }
    Lines lines;
    std::ranges::transform(ends, std::back_inserter(lines),
                           [](const auto& end) { return end.second; });
    return lines;
}

/// How beginners go on, against a good player: they count discs, and like edges.
Lines beginnersLines() {
    constexpr int games = 160;
    constexpr std::size_t length = 8;
    const Game& game = defaultGame();
    Random random(1);
    HashTable table;
    Lines lines(games);
    for (int index = 0; index < games; ++index) {
        const std::array players{levelStrategy(game, game.level(2 + index / 2 % 2)),
                                 levelStrategy(game, game.level(9))};
        for (StatePtr state = game.start(); lines[index].size() < length;) {
            const Strategy& mover = *players[(lines[index].size() + index) % 2];
            state =
                state->after(lines[index].emplace_back(mover.chooseMove(*state, {random, table})));
        }
    }
    return lines;
}

Lines namedLines() {
    Lines lines;
    std::ranges::transform(namedOpenings(), std::back_inserter(lines),
                           [](const NamedOpening& opening) { return joinedMoves(opening.moves); });
    return lines;
}

} // namespace

void growBook(const QString& path, int positions, int depth, int threads) {
    constexpr int firstMoves = 4;
    const bool goesOn = QFile::exists(path);
    BookGrower grower(defaultGame(), goesOn ? BookFile::read(path) : OpeningBook(depth, {}),
                      threads);
    if (!goesOn) {
        for (const Lines& lines : {allLines(firstMoves), namedLines(), beginnersLines()}) {
            grower.addLines(lines);
        }
    }
    for (std::size_t before = 0; std::exchange(before, grower.size()) < grower.size();) {
        Files::write(path, grower.book().write());
        QTextStream(stdout) << grower.size() << " positions\n";
        // Small rounds let the scores that were just found steer the next.
        const std::size_t missing = std::max<std::size_t>(positions, before) - before;
        grower.expand(std::min(missing, before / 25));
    }
}

} // namespace flipside
