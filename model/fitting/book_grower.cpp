#include "model/fitting/book_grower.h"

#include "model/games/game.h"
#include "model/games/reversi/position.h"
#include "model/search/hash_table.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <utility>

namespace flipside {
namespace {

/// A line that loses a disc is followed two moves less far.
constexpr Score costOfMove = onePiece / 2;
constexpr int fewestBookEmpties = 26;

bool canBeInBook(const BookPosition& position) {
    return !position.moves().empty() && position.empties() >= fewestBookEmpties;
}

} // namespace

BookGrower::BookGrower(const Game& game, const OpeningBook& book, int threads)
    : game_(game), depth_(book.depth()), threads_(threads) {
    for (const Entry& entry : book.entries()) {
        entries_[entry.position] = entry;
    }
}

void BookGrower::addLines(const std::vector<std::vector<Move>>& lines) {
    for (const std::vector<Move>& line : lines) {
        BookPosition position = BookPosition::of(game_.start()->board());
        add(position);
        for (const Move move : line) {
            position = position.after(toCell(move, 8));
            if (!canBeInBook(position)) {
                break;
            }
            add(position);
        }
    }
    findDropOuts();
}

void BookGrower::expand(std::size_t count) {
    std::map<const Entry*, Score> costs;
    std::vector<std::pair<Score, BookPosition>> leaves;
    for (const Entry* entry : inOrderOfPlay()) {
        const Score cost = costs[entry] + costOfMove + entry->score;
        for (const Cell move : entry->position.moves()) {
            const BookPosition next = entry->position.after(move);
            if (const Entry* child = find(next)) {
                Score& least = costs.try_emplace(child, infiniteScore).first->second;
                least = std::min(least, cost + child->score);
            } else if (move == entry->dropOut && canBeInBook(next)) {
                leaves.emplace_back(cost - entry->dropOutScore, next);
            }
        }
    }
    std::ranges::sort(leaves);
    for (auto leaf = leaves.begin(); leaf != leaves.end() && added_.size() < count; ++leaf) {
        add(leaf->second);
    }
    findDropOuts();
}

OpeningBook BookGrower::book() const {
    std::vector<Entry> all;
    all.reserve(entries_.size());
    for (const auto& [position, entry] : entries_) {
        all.push_back(entry);
    }
    return {depth_, std::move(all)};
}

void BookGrower::add(const BookPosition& position) {
    const BookPosition key = position.canonical();
    if (const auto [place, isNew] = entries_.try_emplace(key, Entry{key}); isNew) {
        added_.push_back(&place->second);
    }
}

void BookGrower::findDropOuts() {
    std::vector<Entry*> open = std::exchange(added_, {});
    for (auto& [position, entry] : entries_) {
        if (entry.dropOut != passCell && find(position.after(static_cast<Cell>(entry.dropOut)))) {
            open.push_back(&entry);
        }
    }
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> workers(threads_);
    for (std::jthread& worker : workers) {
        worker = std::jthread([&] {
            HashTable table(HashTable::defaultBytes / 4);
            for (std::size_t index = next++; index < open.size(); index = next++) {
                findDropOut(*open[index], table);
            }
        });
    }
    workers.clear();
    backUpScores();
}

void BookGrower::findDropOut(Entry& entry, HashTable& table) const {
    SearchRequest request{.limits = {.depth = depth_}};
    for (const Cell move : entry.position.moves()) {
        if (!entries_.contains(entry.position.after(move).canonical())) {
            request.candidates.push_back({toMove<ReversiPosition<8>>(move)});
        }
    }
    entry.dropOut = passCell;
    entry.dropOutScore = 0;
    if (!request.candidates.empty()) {
        const SearchResult result =
            game_.search(*game_.setUp(entry.position.board()), request, table);
        entry.dropOut = toCell(result.move, 8);
        entry.dropOutScore = static_cast<std::int16_t>(withoutBonus(result.score));
    }
}

void BookGrower::backUpScores() {
    std::vector<Entry*> all = inOrderOfPlay();
    std::ranges::reverse(all);
    for (Entry* entry : all) {
        Score best = entry->dropOut == passCell ? -infiniteScore : entry->dropOutScore;
        for (const Cell move : entry->position.moves()) {
            if (const Entry* child = find(entry->position.after(move))) {
                best = std::max(best, -child->score);
            }
        }
        entry->score = static_cast<std::int16_t>(best);
    }
}

std::vector<BookGrower::Entry*> BookGrower::inOrderOfPlay() {
    std::vector<Entry*> all;
    all.reserve(entries_.size());
    for (auto& [position, entry] : entries_) {
        all.push_back(&entry);
    }
    std::ranges::sort(all, std::greater(),
                      [](const Entry* entry) { return entry->position.empties(); });
    return all;
}

BookGrower::Entry* BookGrower::find(const BookPosition& position) {
    const auto found = entries_.find(position.canonical());
    return found == entries_.end() ? nullptr : &found->second;
}

} // namespace flipside
