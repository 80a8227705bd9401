#include "model/records/json/json_forms.h"
#include "model/records/notation.h"

namespace flipside {
namespace {

constexpr int egaroucidSize = 8;
constexpr int egaroucidSquares = egaroucidSize * egaroucidSize;

/// Bit 0 is h8, and bit 63 is a1.
Square egaroucidSquare(int bit) {
    const int index = egaroucidSquares - 1 - bit;
    return {index % egaroucidSize, index / egaroucidSize};
}

std::optional<Board> egaroucidBoard(JsonValue position) {
    const auto own = position["board_player"].bits();
    const auto others = position["board_opponent"].bits();
    const auto player = position["player"].bits();
    if (!own || !others || (*own & *others) != 0 || !player || *player > 1) {
        return std::nullopt;
    }
    Board board{.size = egaroucidSize, .sideToMove = *player == 0 ? Side::Black : Side::White};
    for (int bit = 0; bit < egaroucidSquares; ++bit) {
        if (((*own | *others) >> bit & 1) != 0) {
            board[egaroucidSquare(bit)] =
                pieceOf((*own >> bit & 1) != 0 ? board.sideToMove : other(board.sideToMove));
        }
    }
    return board;
}

/// Empty if no move led to the position, but the editor did.
std::optional<Move> egaroucidMoveTo(JsonValue position) {
    const auto bit = position["policy"].bits();
    return bit && *bit < egaroucidSquares
               ? std::optional<Move>(egaroucidSquare(static_cast<int>(*bit)))
               : std::nullopt;
}

/// Both counts are -1 until the game is over.
Result egaroucidResult(JsonValue save) {
    const auto black = save["black_discs"].bits();
    const auto white = save["white_discs"].bits();
    if (!black || !white || *black > egaroucidSquares || *white > egaroucidSquares) {
        return {};
    }
    return Result::fromLead(static_cast<int>(*black) - static_cast<int>(*white));
}

} // namespace

std::vector<ReadGame> readEgaroucid(JsonValue object, std::size_t offset) {
    const GameInfo info{{object["black_player"].text(), object["white_player"].text()},
                        {},
                        readDate(object["date"].text())};
    std::vector<ReadGame> games;
    std::optional<RecordBuilder> builder;
    // Each position is filed under its number of discs.
    for (int discs = 0, lastDiscs = 0; discs <= egaroucidSquares; ++discs) {
        const std::string key = std::to_string(discs);
        const JsonValue position = object[key];
        if (!position["board_player"].exists() && !position["board_opponent"].exists()) {
            continue;
        }
        const auto board = egaroucidBoard(position);
        const auto move = egaroucidMoveTo(position);
        if (!board && !builder) {
            return {ReadGame::refused(info, Fault::BadPosition, key, offset)};
        }
        if (!board) {
            builder->fail(Fault::BadPosition, key, offset);
        } else if (builder && move && discs == lastDiscs + 1) {
            builder->play(move, {}, offset);
            if (builder->state()->board().pieces != board->pieces) {
                builder->fail(Fault::BadPosition, key, offset);
            }
        } else {
            if (builder && (builder->hasMoves() || builder->isBroken())) {
                games.push_back(std::move(*builder).finish());
            }
            builder.emplace(defaultGame(), board);
            builder->info() = info;
            builder->annotate({object["memo"].text()});
        }
        lastDiscs = discs;
    }
    if (builder) {
        builder->info().result = egaroucidResult(object);
        games.push_back(std::move(*builder).finish());
    }
    return games;
}

} // namespace flipside
