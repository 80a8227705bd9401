#include "model/book/opening_book.h"
#include "model/records/game_record.h"
#include "tests/bench/bench.h"

namespace flipside::bench {

void bookCoverage() {
    const OpeningBook& book = OpeningBook::builtIn();
    std::vector<int> lengths;
    for (const GameRecord& game : sharedGamesInOrder("records/wthor/WTH_2025.wtb")) {
        int length = 0;
        StatePtr state = game.start();
        for (const Move move : game.mainLine()) {
            if (std::ranges::count(book.movesAt(state->board()), move, &BookMove::move) == 0) {
                break;
            }
            ++length;
            state = state->after(move);
        }
        lengths.push_back(length);
    }
    if (lengths.empty()) {
        std::puts("The book: skipped, as the games are not here");
        return;
    }
    std::ranges::sort(lengths);
    std::printf("The book has %zu positions at depth %d. Of %zu games, the quartiles stay in it "
                "for %d, %d and %d moves\n",
                book.entries().size(), book.depth(), lengths.size(), lengths[lengths.size() / 4],
                lengths[lengths.size() / 2], lengths[3 * lengths.size() / 4]);
}

} // namespace flipside::bench
