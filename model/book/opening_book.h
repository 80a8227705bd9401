#pragma once

#include "model/book/book_position.h"
#include "model/rules/score.h"

#include <string_view>
#include <vector>

namespace flipside {

struct BookMove {
    Move move;
    /// For the side that makes it.
    Score score = 0;
    /// Whether the book goes on after it.
    bool isExpanded = false;

    bool operator==(const BookMove&) const = default;
};

/// Scores for the openings of 8x8 Reversi, under symmetry and transposition.
class OpeningBook {
public:
    /// The moves that lead to other entries are found by playing them. Of the rest, only the best
    /// is kept: the drop-out move.
    struct Entry {
        /// Canonical.
        BookPosition position;
        /// The best of all its moves.
        std::int16_t score = 0;
        std::int16_t dropOutScore = 0;
        /// passCell if every move leads to an entry.
        std::int32_t dropOut = passCell;

        bool operator==(const Entry&) const = default;
    };

    static constexpr std::size_t largestFile = 5'000'000;
    static constexpr int mostPositions = 200'000;
    static_assert(mostPositions * sizeof(Entry) < largestFile);

    /// It is read when it is first asked for.
    static const OpeningBook& builtIn();
    /// Throws BadTrainingFile.
    static OpeningBook read(std::string_view bytes);

    OpeningBook() = default;
    /// `depth` is that of the searches that scored the drop-out moves.
    OpeningBook(int depth, std::vector<Entry> entries);

    std::string write() const;

    int depth() const { return depth_; }
    /// In the order of their positions.
    const std::vector<Entry>& entries() const { return entries_; }
    /// Null if the position is not in it.
    const Entry* find(const BookPosition& position) const;

    /// Best first. Nothing once out of the book, or on a board of another size.
    std::vector<BookMove> movesAt(const Board& board) const;
    /// A move of the book, and then the best ones as far as it goes.
    std::vector<Move> lineFrom(const Board& board, Move move) const;

private:
    std::vector<BookMove> movesAt(const BookPosition& position) const;

    int depth_ = 0;
    std::vector<Entry> entries_;
};

} // namespace flipside
