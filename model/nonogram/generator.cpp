#include "model/nonogram/generator.h"

#include "model/nonogram/solver.h"

#include <algorithm>

namespace flipside {
namespace {

/// Noise, blurred a little so that cells gather into shapes, with its upper half filled.
Marks blots(int columns, int rows, Random& random) {
    std::vector<int> noise(static_cast<std::size_t>(columns + 2) * (rows + 2));
    std::ranges::generate(noise, [&] { return random.below(1000); });
    Marks picture(columns, rows);
    auto squares = picture.squaresWith(Mark::Blank);
    std::ranges::sort(squares, std::greater(), [&](Square square) {
        const int at = (square.row + 1) * (columns + 2) + square.column + 1;
        return std::pair(3 * noise[at] / 2 + noise[at - 1] + noise[at + 1] +
                             noise[at - columns - 2] + noise[at + columns + 2],
                         at);
    });
    squares.resize((squares.size() + 1) / 2);
    for (const Square square : squares) {
        picture[square] = Mark::Filled;
    }
    return picture;
}

} // namespace

std::optional<Marks> generatePicture(int columns, int rows, Random& random,
                                     const std::stop_token& stop) {
    // Cells that line logic cannot settle are filled in, a few at a time. That must end: at the
    // latest, with a full grid.
    for (Marks picture = blots(columns, rows, random); !stop.stop_requested();) {
        auto unsettled = solveByLines(cluesOf(picture)).squaresWith(Mark::Blank);
        std::erase_if(unsettled, [&](Square square) { return picture[square] == Mark::Filled; });
        if (unsettled.empty()) {
            return picture;
        }
        for (std::size_t left = 1 + unsettled.size() / 100; left > 0; --left) {
            picture[random.pick(unsettled)] = Mark::Filled;
        }
    }
    return std::nullopt;
}

} // namespace flipside
