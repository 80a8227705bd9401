#pragma once

#include "model/coach/ideas/viewpoint.h"

/// Each finds one idea that favours the viewpoint's side in its good line and not in its bad one.
namespace flipside::detect {

// corners.cpp
MaybeFinding xSquare(const Viewpoint& view);
/// In these two the corner is not lost yet.
MaybeFinding attackedXSquare(const Viewpoint& view);
MaybeFinding riskyXSquare(const Viewpoint& view);
MaybeFinding cSquare(const Viewpoint& view);
/// The corner follows from the first move or the reply.
MaybeFinding cornerAtOnce(const Viewpoint& view);
MaybeFinding cornerLater(const Viewpoint& view);
MaybeFinding sacrifice(const Viewpoint& view);

// diagonals.cpp
MaybeFinding cutDiagonal(const Viewpoint& view);
MaybeFinding heldDiagonal(const Viewpoint& view);
MaybeFinding safeXSquare(const Viewpoint& view);
MaybeFinding stonerTrap(const Viewpoint& view);

// edges.cpp
MaybeFinding wedge(const Viewpoint& view);
MaybeFinding edgeAttack(const Viewpoint& view);
MaybeFinding unbalancedEdge(const Viewpoint& view);
MaybeFinding stableDiscs(const Viewpoint& view);
MaybeFinding wonEdge(const Viewpoint& view);

// mobility.cpp
MaybeFinding outOfSafeMoves(const Viewpoint& view);
MaybeFinding forcedXSquare(const Viewpoint& view);
MaybeFinding fewMoves(const Viewpoint& view);
MaybeFinding fewerMoves(const Viewpoint& view);
MaybeFinding fewEasyMoves(const Viewpoint& view);
MaybeFinding forcedPass(const Viewpoint& view);
MaybeFinding greed(const Viewpoint& view);

// frontier.cpp
MaybeFinding wall(const Viewpoint& view);
MaybeFinding quietMove(const Viewpoint& view);
MaybeFinding openedFrontier(const Viewpoint& view);
MaybeFinding lostMoves(const Viewpoint& view);
MaybeFinding laterWall(const Viewpoint& view);
MaybeFinding longerFrontier(const Viewpoint& view);

// key_moves.cpp
/// To a move whose merit is plain.
MaybeFinding access(const Viewpoint& view);
/// To a reply that only the search shows to be strong.
MaybeFinding strongReply(const Viewpoint& view);
/// The best reply is on the square of the better move.
MaybeFinding contestedSquare(const Viewpoint& view);
MaybeFinding poison(const Viewpoint& view);
MaybeFinding freeMove(const Viewpoint& view);
MaybeFinding tempo(const Viewpoint& view);

// regions.cpp
MaybeFinding parity(const Viewpoint& view);
MaybeFinding swindle(const Viewpoint& view);
MaybeFinding feeding(const Viewpoint& view);

// changes.cpp
MaybeFinding token(const Viewpoint& view);
MaybeFinding earlyChange(const Viewpoint& view);
MaybeFinding timelyChange(const Viewpoint& view);
MaybeFinding greyShield(const Viewpoint& view);

// threats.cpp
MaybeFinding threat(const Viewpoint& view);
MaybeFinding fork(const Viewpoint& view);

} // namespace flipside::detect
