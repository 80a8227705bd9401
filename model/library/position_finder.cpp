#include "model/library/position_finder.h"

#include "model/records/game_record.h"

#include <algorithm>

namespace flipside {
namespace {

constexpr int cellsOf8x8 = 64;

bool isImageOf(const Board& one, const Board& other, int symmetry) {
    for (Cell cell = 0; cell < one.size * one.size; ++cell) {
        if (one.pieces[cell] != other.pieces[imageOf(cell, one.size, symmetry)]) {
            return false;
        }
    }
    return true;
}

} // namespace

PositionFinder::PositionFinder(const Board& board) : empties_(board.count(Piece::Empty)) {
    Position8 position = Position8::from(board);
    // A game is looked at where it places its next disc, which is after any pass.
    if (position.playable() == 0 && position.passed().playable() != 0) {
        position = position.passed();
    }
    for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
        images_[symmetry] = PositionKey::of(position).image(symmetry);
        origins_[symmetry][passCell] = passCell;
        for (Cell cell = 0; cell < cellsOf8x8; ++cell) {
            const Cell image = imageOf(cell, 8, symmetry);
            origins_[symmetry][image] = cell;
            const bool isCorner = (Position8::Squares::corners >> cell & 1) != 0;
            for (const Side side : bothSides) {
                const bool fits = isCorner ? board.pieces[cell] == pieceOf(side)
                                           : board.pieces[cell] != Piece::Empty;
                imagesAllowing_[side][image] |= fits ? 1 << symmetry : 0;
            }
        }
    }
}

std::optional<Cell> PositionFinder::nextMove(const PackedLine& line) const {
    if (!line.isReversi()) {
        return std::nullopt;
    }
    Position8 position = line.start();
    const std::string_view moves = line.moves();
    int toPlace = countBits(position.empty()) - empties_;
    int possible = (1 << symmetryCount) - 1;
    std::size_t played = 0;
    for (Side mover = position.sideToMove(); played < moves.size();
         ++played, mover = other(mover)) {
        if (const auto cell = static_cast<Cell>(moves[played]); cell != passCell) {
            if (toPlace <= 0) {
                break;
            }
            --toPlace;
            possible &= imagesAllowing_[mover][cell];
            if (possible == 0) {
                return std::nullopt;
            }
        }
    }
    if (toPlace != 0) {
        return std::nullopt;
    }
    for (const char move : moves.substr(0, played)) {
        position = position.play(static_cast<Cell>(move));
    }
    const Cell next = played < moves.size() ? static_cast<Cell>(moves[played]) : passCell;
    const auto* image = std::ranges::find(images_, PositionKey::of(position));
    return image == images_.end() ? std::nullopt
                                  : std::optional(origins_[image - images_.begin()][next]);
}

std::vector<Move> PositionFinder::movesLike(Cell cell) const {
    std::vector<Move> moves;
    for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
        const Move move = toMove<Position8>(imageOf(cell, 8, symmetry));
        if (images_[symmetry] == images_[0] && std::ranges::count(moves, move) == 0) {
            moves.push_back(move);
        }
    }
    return moves;
}

bool isAlike(const Board& one, const Board& other) {
    if (one.size != other.size || one.sideToMove != other.sideToMove || one.token != other.token) {
        return false;
    }
    for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
        if (isImageOf(one, other, symmetry)) {
            return true;
        }
    }
    return false;
}

bool reaches(const GameRecord& record, const Board& board) {
    StatePtr state = record.start();
    return isAlike(state->board(), board) || std::ranges::any_of(record.mainLine(), [&](Move move) {
               state = state->after(move);
               return isAlike(state->board(), board);
           });
}

} // namespace flipside
