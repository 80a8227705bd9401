#include "model/nonogram/non_format.h"
#include "model/nonogram/solver.h"

#include <cstdlib>

/// Whatever is read must come back the same from the writer, and the solver must be right about it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace flipside;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    looksLikeNon(bytes);
    const auto read = readNon(bytes);
    const auto* puzzle = std::get_if<Puzzle>(&read);
    if (!puzzle) {
        return 0;
    }
    const std::string written = writeNon(*puzzle);
    const auto again = readNon(written);
    const PuzzleCheck check = checkPuzzle(puzzle->clues, blankGridFor(puzzle->clues), {}, 2000);
    const bool isSound = looksLikeNon(written) && std::holds_alternative<Puzzle>(again) &&
                         std::get<Puzzle>(again) == *puzzle &&
                         (!check.solution || cluesOf(*check.solution) == puzzle->clues) &&
                         !(puzzle->goal && check.solutions == 0);
    if (!isSound) {
        std::abort();
    }
    return 0;
}
