#pragma once

#include "model/session/session.h"

namespace flipside {

/// The numbers are those of `imageOf`, for a board with a1 at the top left.
enum class Symmetry : std::uint8_t {
    LeftRight = 1,
    TopBottom,
    HalfTurn,
    /// The one through a1.
    MainDiagonal,
    Anticlockwise,
    Clockwise,
    OtherDiagonal,
};

Symmetry inverseOf(Symmetry symmetry);

/// A square that is off the board, and a pass, stay as they are.
Move imageOf(Move move, int size, Symmetry symmetry);
Board imageOf(const Board& board, Symmetry symmetry);
/// With the lines of its review and the squares of its SGF marks. A comment keeps its words.
Annotation imageOf(Annotation note, int size, Symmetry symmetry);

/// A game from the usual start must keep it, or no transcript, opening name or explorer would fit
/// it. One from any other position takes every symmetry.
bool allowsSymmetry(const Session& session, Symmetry symmetry);
/// The one that makes f5 the first move of the line on the board, as Reversi is published. Empty
/// if it is f5 already, or the game is not from the usual start.
std::optional<Symmetry> symmetryToF5(const Session& session);

} // namespace flipside
