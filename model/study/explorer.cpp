#include "model/study/explorer.h"

#include "model/games/reversi/position_key.h"
#include "model/games/reversi/reversi.h"
#include "model/records/listed_game.h"

#include <algorithm>

namespace flipside {
namespace {

/// Finds one position in games, with no index. Discs never leave the board, so a game is ruled out
/// by its first move on a square that is empty in the position, or on a corner of the other colour,
/// and few are ever played through.
class PositionFinder {
public:
    explicit PositionFinder(const Board& board) : empties_(board.count(Piece::Empty)) {
        const PositionKey target = PositionKey::of(Position8::from(board));
        for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
            images_[symmetry] = target.image(symmetry);
            for (Cell cell = 0; cell < squareCount; ++cell) {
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

    /// The square that a game plays there, as it lies on our board: the first of any that are
    /// alike.
    std::optional<Cell> nextMove(const GameRecord& record) const {
        const std::vector<Move> untangled =
            record.branches.empty() ? std::vector<Move>() : record.mainLine();
        const std::vector<Move>& moves = record.branches.empty() ? record.moves : untangled;
        Position8 position = record.setUp ? Position8::from(*record.setUp) : Position8::start();
        const auto next =
            moveAfter(moves, position.sideToMove(), countBits(position.empty()) - empties_);
        if (next == moves.end()) {
            return std::nullopt;
        }
        for (auto move = moves.begin(); move != next; ++move) {
            position = position.play(toCell<Position8>(*move));
        }
        std::optional<Cell> first;
        for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
            if (images_[symmetry] == PositionKey::of(position)) {
                first = std::min(first.value_or(passCell),
                                 origins_[symmetry][toCell<Position8>(*next)]);
            }
        }
        return first;
    }

    std::vector<Move> movesLike(Cell cell) const {
        std::vector<Move> moves;
        for (int symmetry = 0; symmetry < symmetryCount; ++symmetry) {
            const Move move = toMove<Position8>(imageOf(cell, 8, symmetry));
            if (images_[symmetry] == images_[0] && std::ranges::count(moves, move) == 0) {
                moves.push_back(move);
            }
        }
        return moves;
    }

private:
    static constexpr int squareCount = 64;

    /// The move that places a disc after `placed` others have, unless one of those rules it out.
    std::vector<Move>::const_iterator moveAfter(const std::vector<Move>& moves, Side mover,
                                                int placed) const {
        int possibleImages = placed >= 0 ? (1 << symmetryCount) - 1 : 0;
        for (auto move = moves.begin(); move != moves.end() && possibleImages != 0;
             ++move, mover = other(mover)) {
            if (move->isPass()) {
                continue;
            }
            if (placed-- == 0) {
                return move;
            }
            possibleImages &= imagesAllowing_[mover][toCell<Position8>(*move)];
        }
        return moves.end();
    }

    int empties_;
    std::array<PositionKey, symmetryCount> images_;
    std::array<std::array<Cell, squareCount>, symmetryCount> origins_{};
    PerSide<std::array<int, squareCount>> imagesAllowing_;
};

/// A stated result comes first: a game may be lost on time with the board in one's favour.
void countResult(Continuation& continuation, const ReadGame& game, Side mover) {
    const Result& result = game.record.info.result;
    if (!result.isDecided() && !game.isFinished) {
        return;
    }
    int lead = result.isDecided() ? 0 : game.pieces.black - game.pieces.white;
    if (result.winner()) {
        lead = result.winner() == Side::Black ? 1 : -1;
    }
    if (lead == 0) {
        ++continuation.draws;
    } else {
        ++((lead > 0) == (mover == Side::Black) ? continuation.wins : continuation.losses);
    }
}

} // namespace

std::vector<Continuation> explore(const Collection& collection, const Board& board,
                                  const std::stop_token& stop) {
    const PositionFinder finder(board);
    const Game* const explored = &reversi8();
    std::vector<Continuation> found(board.pieces.size());
    int place = 0;
    for (const GameBatch& batch : collection.batches()) {
        if (stop.stop_requested()) {
            return {};
        }
        for (auto next = batch->begin(); next != batch->end(); ++next) {
            const ListedGame& game = *next;
            // Waiting for memory would be most of the work.
            if (constexpr int ahead = 8; batch->end() - next > 2 * ahead) {
                __builtin_prefetch(&next[2 * ahead].record);
                __builtin_prefetch(&next[2 * ahead].record.moves);
                __builtin_prefetch(&next[ahead].pieces);
                __builtin_prefetch(&next[ahead].record.info.result);
                __builtin_prefetch(next[ahead].record.moves.data());
            }
            if (game.record.game == explored) {
                if (const auto cell = finder.nextMove(game.record)) {
                    found[*cell].games.push_back(place);
                    countResult(found[*cell], game, board.sideToMove);
                }
            }
            ++place;
        }
    }
    for (std::size_t cell = 0; cell < found.size(); ++cell) {
        if (!found[cell].games.empty()) {
            found[cell].moves = finder.movesLike(static_cast<Cell>(cell));
        }
    }
    std::erase_if(found, [](const Continuation& one) { return one.games.empty(); });
    std::ranges::sort(found, {}, [](const Continuation& one) {
        return std::pair(-std::ssize(one.games), one.moves.front());
    });
    return found;
}

} // namespace flipside
