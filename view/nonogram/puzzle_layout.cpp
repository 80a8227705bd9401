#include "view/nonogram/puzzle_layout.h"

#include <algorithm>

namespace flipside {
namespace {

int mostNumbers(const std::vector<Clue>& clues, int length, bool couldBeAny) {
    if (couldBeAny) {
        return (length + 1) / 2;
    }
    std::size_t most = 1;
    for (const Clue& clue : clues) {
        most = std::max(most, clue.size());
    }
    return static_cast<int>(most);
}

} // namespace

PuzzleLayout PuzzleLayout::of(const PuzzlePicture& picture, int cell, const QSize& room) {
    constexpr qreal shareForClues = 0.4;
    constexpr int gap = 6;
    const QSize size(picture.marks.columns(), picture.marks.rows());
    const QSize numbers(mostNumbers(picture.clues.rows, size.width(), picture.isDrawing),
                        mostNumbers(picture.clues.columns, size.height(), picture.isDrawing));
    const QSize needed(mostNumbers(picture.clues.rows, 0, false),
                       mostNumbers(picture.clues.columns, 0, false));
    const int wanted = std::min(cell, 9 + cell * 2 / 5);
    // Side by side, numbers of two digits need a gap between them.
    const qreal spread = size.width() > 20 ? 1.25 : 1;
    const int across = qRound(wanted * spread);
    const QSize bands = QSize(numbers.width() * across, numbers.height() * wanted)
                            .boundedTo(room * shareForClues)
                            .expandedTo({1, 1});
    const QSize slot(std::clamp(bands.width() / needed.width(), 1, across),
                     std::clamp(bands.height() / needed.height(), 1, wanted));
    const int fontPixels = std::max(
        qRound(std::min({cell * 0.72, slot.width() * 0.72 / spread, slot.height() * 0.9})), 1);
    return {size, cell, slot, bands + QSize(gap, gap), fontPixels};
}

int PuzzleLayout::fittingCell(const PuzzlePicture& picture, const QSize& room) {
    int cell = largestCell;
    while (cell > smallestCell && of(picture, cell, room).whole().size().expandedTo(room) != room) {
        --cell;
    }
    return cell;
}

} // namespace flipside
