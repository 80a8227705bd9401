#pragma once

#include "model/base/large_array.h"
#include "model/search/search_request.h"

#include <atomic>
#include <bit>

namespace flipside {

/// The transposition table. The threads of one search share it without locks: a key is stored XORed
/// with its data, so a torn entry matches no key.
class HashTable {
public:
    /// The depth of a score that no deeper search would change.
    static constexpr int solvedDepth = 127;
    static constexpr std::size_t defaultBytes = std::size_t{16} << 20;

    struct Entry {
        std::int16_t lower = -infiniteScore;
        std::int16_t upper = infiniteScore;
        std::uint8_t depth = 0;
        /// The ProbCut level of the search. As in Edax, a higher level prunes less.
        std::uint8_t selectivity = 0;
        Cell move = passCell;
        std::uint8_t generation = 0;

        /// The result of searching the window from alpha to beta.
        static Entry of(int depth, Cell move, Score score, Score alpha, Score beta,
                        int selectivity = 0) {
            return {static_cast<std::int16_t>(score > alpha ? score : -infiniteScore),
                    static_cast<std::int16_t>(score < beta ? score : infiniteScore),
                    static_cast<std::uint8_t>(depth), static_cast<std::uint8_t>(selectivity), move};
        }

        bool covers(int leastDepth, int leastSelectivity = 0) const {
            return depth >= leastDepth && selectivity >= leastSelectivity;
        }

        /// The score to return, if the bounds settle the window.
        std::optional<Score> cutoff(Score alpha, Score beta) const {
            if (lower >= beta || lower == upper) {
                return lower;
            }
            return upper <= alpha ? std::optional<Score>(upper) : std::nullopt;
        }
    };

    /// Allocates nothing until the first search. The size is rounded down to a power of two.
    explicit HashTable(std::size_t bytes = defaultBytes);

    /// Forgets all entries, so that a weak level never profits from a strong one's work and a seed
    /// gives the same move whatever ran before. They are kept only if `owner` is not null and is
    /// the same as in the last search.
    void beginSearch(const void* owner = nullptr);

    void prefetch(std::uint64_t key) const { __builtin_prefetch(&buckets_[key & mask_]); }

    /// On a miss, returns an entry with no bounds and no move.
    Entry find(std::uint64_t key) const {
        for (const Slot& slot : buckets_[key & mask_].ways) {
            if (const std::uint64_t data = read(slot.data);
                (read(slot.lock) ^ data) == (key ^ salt_)) {
                return std::bit_cast<Entry>(data);
            }
        }
        return {};
    }

    void store(std::uint64_t key, Entry entry) {
        Slot* victim = nullptr;
        int leastWorth = std::numeric_limits<int>::max();
        for (Slot& slot : buckets_[key & mask_].ways) {
            const std::uint64_t data = read(slot.data);
            const auto old = std::bit_cast<Entry>(data);
            if ((read(slot.lock) ^ data) == (key ^ salt_)) {
                entry = merged(old, entry);
                victim = &slot;
                break;
            }
            if (const int worth = old.generation == generation_ ? old.depth : -1;
                worth < leastWorth) {
                leastWorth = worth;
                victim = &slot;
            }
        }
        entry.generation = generation_;
        const auto data = std::bit_cast<std::uint64_t>(entry);
        victim->data.store(data, std::memory_order_relaxed);
        victim->lock.store(key ^ salt_ ^ data, std::memory_order_relaxed);
    }

private:
    struct Slot {
        std::atomic<std::uint64_t> lock;
        std::atomic<std::uint64_t> data;
    };
    /// One cache line.
    struct Bucket {
        std::array<Slot, 4> ways;
    };

    static std::uint64_t read(const std::atomic<std::uint64_t>& word) {
        return word.load(std::memory_order_relaxed);
    }

    static Entry merged(const Entry& old, Entry entry) {
        if (entry.depth < old.depth) {
            return old;
        }
        if (entry.move == passCell) {
            entry.move = old.move;
        }
        if (entry.depth == old.depth && entry.selectivity == old.selectivity &&
            old.lower <= entry.upper && entry.lower <= old.upper) {
            entry.lower = std::max(entry.lower, old.lower);
            entry.upper = std::min(entry.upper, old.upper);
        }
        return entry;
    }

    LargeArray<Bucket> buckets_;
    std::size_t mask_;
    /// Mixed into every key, so changing it empties the table without touching the memory.
    std::uint64_t salt_ = 0;
    const void* owner_ = nullptr;
    std::uint8_t generation_ = 0;
};

} // namespace flipside
