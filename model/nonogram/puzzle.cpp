#include "model/nonogram/puzzle.h"

namespace flipside {

Clues cluesOf(const Marks& picture) {
    Clues clues{std::vector<Clue>(picture.rows()), std::vector<Clue>(picture.columns())};
    for (const Line line : picture.lines()) {
        for (int place = 0; place < picture.length(line); ++place) {
            if (picture[line.at(place)] != Mark::Filled) {
                continue;
            }
            if (place == 0 || picture[line.at(place - 1)] != Mark::Filled) {
                clues[line].push_back(0);
            }
            ++clues[line].back();
        }
    }
    return clues;
}

Marks blankGridFor(const Clues& clues) {
    return {static_cast<int>(clues.columns.size()), static_cast<int>(clues.rows.size())};
}

Puzzle puzzleOf(const Marks& picture, std::string title) {
    return {.title = std::move(title), .clues = cluesOf(picture), .goal = picture};
}

} // namespace flipside
