#include "model/library/packed_line.h"

#include "model/games/reversi/reversi.h"
#include "model/records/game_record.h"
#include "model/records/notation.h"

namespace flipside {

std::string packLine(const GameRecord& record) {
    std::string bytes;
    if (record.game == &reversi8()) {
        bytes = record.setUp ? sideLetter(record.setUp->sideToMove) + flatString(*record.setUp)
                             : std::string(1, PackedLine::usualStart);
        for (const Move move : record.mainLine()) {
            bytes += static_cast<char>(toCell<Position8>(move));
        }
    }
    // A set-up start and 64 moves, with a pass before each, still fit in a byte.
    return static_cast<char>(bytes.size()) + bytes;
}

PackedLine PackedLine::take(std::string_view& lines) {
    PackedLine line;
    if (!lines.empty()) {
        line.bytes_ = lines.substr(1, static_cast<unsigned char>(lines.front()));
        lines.remove_prefix(1 + line.bytes_.size());
    }
    if (line.isReversi() && line.isSetUp() && line.bytes_.size() < setUpBytes) {
        line.bytes_ = {};
    }
    return line;
}

Position8 PackedLine::start() const {
    if (!isSetUp()) {
        return Position8::start();
    }
    const Side mover = readSide(bytes_.substr(0, 1)).value_or(Side::Black);
    return Position8::from(
        parseFlatBoard(bytes_.substr(1, setUpBytes - 1), mover).value_or(Board{.size = 8}));
}

} // namespace flipside
