#include "model/games/built_in.h"

#include "model/base/included_file.h"

FLIPSIDE_INCLUDE_FILE(reversiFile, "weights/reversi.weights")
FLIPSIDE_INCLUDE_FILE(ywfFile, "weights/ywf.weights")
FLIPSIDE_INCLUDE_FILE(openingsFile, "openings/balanced.txt")

namespace flipside {

std::string_view builtInOpenings() {
    return openingsFile();
}

std::string_view builtInReversiWeights() {
    return reversiFile();
}

std::string_view builtInYwfWeights() {
    return ywfFile();
}

} // namespace flipside
