#include "model/book/opening_book.h"

#include "model/network/checksummed_file.h"

#include <algorithm>

namespace flipside {
namespace {

constexpr FileHeader bookHeader{.kind = "Flipside book", .version = 1};

bool isSound(const OpeningBook::Entry& entry) {
    const BookPosition& position = entry.position;
    return (position.own & position.theirs) == 0 && position == position.canonical() &&
           std::abs(entry.score) <= 64 * onePiece &&
           std::abs(entry.dropOutScore) <= 64 * onePiece &&
           (entry.dropOut == passCell || std::ranges::count(position.moves(), entry.dropOut) == 1);
}

} // namespace

OpeningBook::OpeningBook(int depth, std::vector<Entry> entries)
    : depth_(depth), entries_(std::move(entries)) {
    if (!std::ranges::is_sorted(entries_, {}, &Entry::position)) {
        std::ranges::sort(entries_, {}, &Entry::position);
    }
}

OpeningBook OpeningBook::read(std::string_view bytes) {
    constexpr int deepest = 60;
    ChecksummedReader file(bytes, bookHeader);
    const auto depth = file.next<std::int32_t>();
    auto entries = file.next<Entry>();
    if (depth.size() != 1 || depth.front() < 1 || depth.front() > deepest) {
        throw BadTrainingFile("it does not say how deeply it was searched");
    }
    if (const auto bad = std::ranges::find_if_not(entries, isSound); bad != entries.end()) {
        throw BadTrainingFile("its position " + std::to_string(bad - entries.begin() + 1) +
                              " is impossible");
    }
    return {depth.front(), std::move(entries)};
}

std::string OpeningBook::write() const {
    ChecksummedWriter file;
    file.add(std::vector<std::int32_t>{depth_});
    file.add(entries_);
    return file.finish(bookHeader);
}

const OpeningBook::Entry* OpeningBook::find(const BookPosition& position) const {
    const BookPosition key = position.canonical();
    const auto found = std::ranges::lower_bound(entries_, key, {}, &Entry::position);
    return found != entries_.end() && found->position == key ? &*found : nullptr;
}

std::vector<BookMove> OpeningBook::movesAt(const Board& board) const {
    return board.size == 8 ? movesAt(BookPosition::of(board)) : std::vector<BookMove>();
}

std::vector<BookMove> OpeningBook::movesAt(const BookPosition& position) const {
    std::vector<BookMove> moves;
    const Entry* entry = find(position);
    if (!entry) {
        return moves;
    }
    const BookPosition droppedOut =
        entry->dropOut == passCell
            ? BookPosition()
            : entry->position.after(static_cast<Cell>(entry->dropOut)).canonical();
    for (const Cell cell : position.moves()) {
        const BookPosition next = position.after(cell).canonical();
        const Square square{cell % 8, cell / 8};
        if (const Entry* child = find(next)) {
            moves.push_back({square, -child->score, true});
        } else if (next == droppedOut) {
            moves.push_back({square, entry->dropOutScore});
        }
    }
    std::ranges::stable_sort(moves, std::greater(), &BookMove::score);
    return moves;
}

std::vector<Move> OpeningBook::lineFrom(const Board& board, Move move) const {
    std::vector<Move> line{move};
    for (BookPosition position = BookPosition::of(board);;) {
        position = position.after(toCell(line.back(), 8));
        const std::vector<BookMove> next = movesAt(position);
        if (next.empty()) {
            return line;
        }
        line.push_back(next.front().move);
    }
}

} // namespace flipside
