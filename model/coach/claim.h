#pragma once

#include "model/base/square_set.h"

namespace flipside {

/// What a statement asserts of one line. ClaimWording has a sentence for each, which says exactly
/// what is meant.
enum class Fact : std::uint8_t {
    OpensCorner,
    FlipsXSquare,
    LeavesCorner,
    ForcesCorner,
    ThreatensCorner,
    ConcedesCorner,
    TakesCorner,
    TakesCornerAndEdge,
    XSquareLosesCorner,
    XSquareOpensCorner,
    XSquareInvitesThreat,
    XSquareRisksCorner,
    KeepsOffXSquare,
    CSquareLosesCorner,
    CSquareOpensCorner,
    CornerStaysShut,
    ShutsCorner,
    CornerIsLost,
    CornerChangesHands,
    SacrificeForCorner,
    SacrificeForMoves,
    SacrificeForStableDiscs,
    SafeButWorse,

    CutsDiagonal,
    KeepsDiagonal,
    SafeXSquare,
    StonerTrap,
    Wedge,
    AttacksUnbalancedEdge,
    MakesUnbalancedEdge,
    NoUnbalancedEdge,
    MakesStableDiscs,
    NoneAreStable,
    FewAreStable,
    WinsEdge,
    LessOfEdge,

    RunsOutOfSafeMoves,
    ForcedOntoXSquare,
    KeepsOffXSquares,
    NoMove,
    NoSafeMove,
    FewMoves,
    FewerMoves,
    MoreMoves,
    NoEasyMove,
    FewEasyMoves,
    MoreEasyMoves,
    MustPass,
    NeedNotPass,
    FlipsMost,
    FlipsFewer,
    BuildsWall,
    BreaksWall,
    OpensFrontier,
    OpensNothing,
    OpensLess,
    Loud,
    Louder,
    Quiet,
    LosesOwnMoves,
    KeepsOwnMoves,
    LeadsToWall,
    NoWall,
    LongerFrontier,
    ShorterFrontier,

    GivesAccess,
    LeavesAccess,
    WinsAccess,
    DeniesAccess,
    TakesSquareFirst,
    NoAccess,
    MissesChance,
    Poisons,
    StaysPoisoned,
    PoisonsOwnMove,
    PlaysQuietMove,
    SpendsFreeMove,
    KeepsFreeMove,
    GainsTempo,
    LosesTempo,
    TakesTempo,

    EntersEvenRegion,
    LeavesOddRegion,
    LosesLastMove,
    LosesLaterRegion,
    EntersOddRegion,
    KeepsLastMove,
    Swindle,
    SharesPair,
    EntersPair,
    Feeds,

    HandsOverToken,
    SharesToken,
    KeepsToken,
    ChangesTooSoon,
    ChangesLater,
    ChangesInTime,
    PlaysInstead,
    BreaksShield,
    KeepsShield,

    CompletesLine,
    LeavesThreat,
    BlocksThreat,
    Fork,
    AvoidsFork,
};

/// What is plainly good about a key move.
enum class Merit : std::uint8_t {
    None,
    ThreatensCorner,
    Quiet,
    GainsTempo,
    TakesEdge,
    LeavesFewMoves,
    Contested
};

/// A square, and when it matters.
struct Moment {
    Square square = Move::pass().square();
    /// How many moves after the first one of the line. Passes are not counted.
    int later = 0;
};

/// One sentence about one line.
struct Statement {
    Fact fact = Fact::OpensCorner;
    /// The move that does it, and what comes of it.
    Moment key;
    Moment result;
    /// Further squares that the sentence names or counts.
    SquareSet squares;
    int count = 0;
    int otherCount = 0;
    Merit merit = Merit::None;
};

/// What makes one line better than the other for a side.
struct Claim {
    Side side = Side::Black;
    /// Of the line that suits that side, and of the one that does not.
    Statement good;
    Statement bad;
    /// The second sentence leans on the first.
    bool startsWithBad = false;
};

} // namespace flipside
