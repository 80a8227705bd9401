#pragma once

#include "model/book/opening_book.h"

#include <map>

namespace flipside {

class Game;
class HashTable;

/// Grows an opening book by drop-out expansion: the next position to be added is the one that is
/// reached in the fewest moves and with the least loss. The same book grows alike on any number of
/// threads, and wherever it was stopped.
class BookGrower {
public:
    /// The game is 8x8 Reversi.
    BookGrower(const Game& game, const OpeningBook& book, int threads);

    /// Adds every position on the way of these lines from the start, up to any pass.
    void addLines(const std::vector<std::vector<Move>>& lines);
    /// Adds at most so many positions.
    void expand(std::size_t count);

    std::size_t size() const { return entries_.size(); }
    OpeningBook book() const;

private:
    using Entry = OpeningBook::Entry;

    void add(const BookPosition& position);
    /// Searches each entry that is new, or whose drop-out move now leads to an entry.
    void findDropOuts();
    void findDropOut(Entry& entry, HashTable& table) const;
    void backUpScores();
    /// From the start of the game on.
    std::vector<Entry*> inOrderOfPlay();
    Entry* find(const BookPosition& position);

    const Game& game_;
    int depth_;
    int threads_;
    std::map<BookPosition, Entry> entries_;
    std::vector<Entry*> added_;
};

} // namespace flipside
