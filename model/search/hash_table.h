#pragma once

#include "model/search/search_request.h"

#include <cstdint>
#include <cstdlib>
#include <memory>

namespace flipside {

/// What one search has learned about the positions it met. Each search starts blank: a weak level
/// never profits from a strong one's work, and a seed gives the same move whatever ran before.
class HashTable {
public:
    /// The depth of a score that no deeper search would change.
    static constexpr int solvedDepth = 255;
    static constexpr std::size_t defaultBytes = std::size_t{16} << 20;

    struct Entry {
        std::uint64_t key;
        std::int16_t lower;
        std::int16_t upper;
        std::uint16_t generation;
        std::uint8_t depth;
        Cell move;

        /// The score to return, if the bounds settle the window.
        std::optional<Score> cutoff(Score alpha, Score beta) const {
            if (lower >= beta || lower == upper) {
                return lower;
            }
            return upper <= alpha ? std::optional<Score>(upper) : std::nullopt;
        }
    };

    /// Allocates nothing until the first search.
    explicit HashTable(std::size_t bytes = defaultBytes);

    void beginSearch();

    const Entry* find(std::uint64_t key) const {
        const Entry& entry = entries_.get()[key & mask_];
        return entry.key == key && entry.generation == generation_ ? &entry : nullptr;
    }

    /// Keeps the result of searching the window from alpha to beta.
    void store(std::uint64_t key, int depth, Cell move, Score score, Score alpha, Score beta) {
        entries_.get()[key & mask_] = {
            key,
            static_cast<std::int16_t>(score > alpha ? score : -infiniteScore),
            static_cast<std::int16_t>(score < beta ? score : infiniteScore),
            generation_,
            static_cast<std::uint8_t>(depth),
            move};
    }

    /// Keeps a move to try first, and no score.
    void storeMove(std::uint64_t key, Cell move) {
        entries_.get()[key & mask_] = {key, -infiniteScore, infiniteScore, generation_, 0, move};
    }

private:
    struct Free {
        void operator()(Entry* entries) const { std::free(entries); }
    };

    std::unique_ptr<Entry, Free> entries_;
    std::size_t mask_;
    std::uint16_t generation_ = 0;
};

} // namespace flipside
