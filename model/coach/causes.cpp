#include "model/coach/causes.h"

#include "model/coach/ideas/detectors.h"

namespace flipside {

std::span<const Cause> causes() {
    using enum Idea;
    constexpr std::nullopt_t never = std::nullopt;
    static const std::vector corners{TermGroup::Corners, TermGroup::Edges};
    static const std::vector edges{TermGroup::Edges};
    static const std::vector moves{TermGroup::Mobility};
    static const std::vector cornersAndMoves{TermGroup::Corners, TermGroup::Mobility};
    static const std::vector rimAndMoves{TermGroup::Corners, TermGroup::Edges, TermGroup::Mobility};
    static const std::vector greyMoves{TermGroup::Mobility, TermGroup::Shield, TermGroup::Changes};
    static const std::vector anywhere{TermGroup::Corners, TermGroup::Edges,  TermGroup::Mobility,
                                      TermGroup::Regions, TermGroup::Shield, TermGroup::Changes};
    static const std::vector<Cause> all{
        {detect::threat, Threat, Threat, {}},
        {detect::fork, Fork, Fork, {}},

        {detect::stonerTrap, StonerTrap, StonerTrap, anywhere},
        {detect::swindle, Swindle, Swindle, {}},
        {detect::edgeAttack, UnbalancedEdge, UnbalancedEdge, anywhere},
        {detect::wedge, Wedge, Wedge, corners},
        {detect::heldDiagonal, Diagonal, never, corners},
        {detect::xSquare, XSquare, never, corners},
        {detect::cSquare, CSquare, never, corners},
        {detect::cutDiagonal, Diagonal, Diagonal, corners},
        {detect::cornerAtOnce, GivesCorner, TakesCorner, corners},
        {detect::attackedXSquare, XSquare, never, cornersAndMoves},
        {detect::riskyXSquare, XSquare, never, {TermGroup::Corners}},
        {detect::sacrifice, never, Sacrifice, anywhere},
        {detect::safeXSquare, Diagonal, Diagonal, anywhere},
        {detect::outOfSafeMoves, Mobility, Mobility, rimAndMoves},
        {detect::feeding, Feeding, Feeding, {}},
        {detect::parity, Parity, never, {TermGroup::Regions}},

        {detect::earlyChange, ChangeTiming, never, greyMoves},
        {detect::token, Token, never, {TermGroup::Changes}},
        {detect::timelyChange, never, ChangeTiming, greyMoves},
        {detect::greyShield, GreyShield, never, greyMoves},

        {detect::greed, Greed, never, moves},
        {detect::wall, Frontier, never, moves},
        {detect::freeMove, FreeMove, never, moves},
        {detect::tempo, Tempo, Tempo, moves},
        {detect::poison, Poison, Poison, moves},
        {detect::quietMove, QuietMove, never, moves},
        {detect::access, Access, Access, anywhere},
        {detect::cornerLater, GivesCorner, TakesCorner, corners},
        {detect::openedFrontier, Frontier, never, moves},
        {detect::unbalancedEdge, UnbalancedEdge, UnbalancedEdge, edges},
        {detect::stableDiscs, StableDiscs, StableDiscs, corners},
        {detect::strongReply, Access, never, anywhere},
        {detect::lostMoves, Frontier, never, moves},
        {detect::forcedXSquare, Mobility, Mobility, cornersAndMoves},
        {detect::fewMoves, Mobility, Mobility, moves},
        {detect::fewEasyMoves, Mobility, Mobility, cornersAndMoves},
        {detect::laterWall, Frontier, Frontier, moves},
        {detect::longerFrontier, Frontier, Frontier, moves},
        {detect::contestedSquare, Access, never, anywhere},
        {detect::fewerMoves, Mobility, Mobility, moves},
        {detect::forcedPass, Mobility, Mobility, {}},
        {detect::wonEdge, StableDiscs, StableDiscs, {}},
    };
    return all;
}

} // namespace flipside
