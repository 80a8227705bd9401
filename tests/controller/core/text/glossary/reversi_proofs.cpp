#include "tests/controller/core/text/glossary/proof.h"

namespace flipside::test::glossary::reversi {
namespace {

using enum Side;

void greed(Proof& proof, const Position& start) {
    const Position end = proof.shown(1);
    proof.claim("Black has ten moves", start.moves().size() == 10);
    proof.claim("and picks the one that flips the most",
                proof.shows(0, Black, "h6") &&
                    start.afterEveryMove([&](const Position&, const QString& move) {
                        return move == "h6" || start.flips(move).size() < 6;
                    }));
    proof.claim("h6 turns six discs",
                start.flips("h6") == proof.area(0) && proof.area(0).size() == 6);
    proof.claim("After White’s g5", proof.shows(1, Black, "h6 g5"));
    proof.claim("Black leads by 19 discs to 7",
                end.black().size() == 19 && end.white().size() == 7);
    proof.claim("but has only two moves left",
                end.moves() == proof.keys(1) && proof.keys(1).size() == 2);
}

void givesCorner(Proof& proof, const Position& start) {
    const Position next = start.after("h4");
    proof.claim("Black’s h4 fills the gap on the edge",
                proof.shows(0, Black, "h4 h8") && (start.empty() & proof.area(0)) == at("h4"));
    proof.claim("and joins Black’s discs to the white one on h3",
                next.black().contains(at("h4 h5 h6 h7")) && next.white().contains(at("h3")) &&
                    !start.passed().can("h8"));
    proof.claim("White flanks them all from h8",
                proof.shows(1, Black, "h4 h8") && next.flips("h8").contains(at("h4 h5 h6 h7")));
    proof.claim("These six discs can never be flipped",
                proof.shown(1).stable(White) == proof.area(1) && proof.area(1).size() == 6);
}

void takesCorner(Proof& proof, const Position& start) {
    proof.claim("Black takes h1 now", proof.shows(0, Black, "h1"));
    proof.claim("and eleven discs along the two edges are safe for good",
                start.after("h1").stable(Black).contains(proof.area(0)) &&
                    proof.area(0).size() == 11);
    proof.claim("If Black waits with e7, White’s b1 flips the top edge",
                proof.shows(1, Black, "e7 b1") &&
                    start.after("e7").flips("b1").contains(at("c1 d1 e1 f1")));
    proof.claim("and Black can no longer play h1", !proof.shown(1).can("h1"));
}

void xSquare(Proof& proof, const Position& start) {
    proof.claim("Black plays the X-square b2", proof.shows(0, Black, "b2 c2 b3 a1"));
    proof.claim("White’s c2 wins back c3, on the diagonal",
                start.flips("b2").contains(at("c3")) &&
                    start.after("b2").flips("c2").contains(at("c3")));
    proof.claim("and no reply can save a1", start.after("b2 c2").cannotSave("a1"));
    proof.claim("White takes a1 by flanking the very disc that Black put on b2",
                proof.shows(1, Black, "b2 c2 b3 a1") &&
                    start.after("b2 c2 b3").flips("a1").contains(at("b2")));
}

void cSquare(Proof& proof, const Position& start) {
    proof.claim("Black plays the C-square a2, all alone",
                proof.shows(0, Black, "a2 a3 b5 a1") && start.empty().contains(at("a1 a3")));
    proof.claim("White attacks it from a3, and no reply can save a1",
                start.after("a2 a3").cannotSave("a1"));
    proof.claim("White takes a1 by flanking a2 along the edge",
                proof.shows(1, Black, "a2 a3 b5 a1") &&
                    start.after("a2 a3 b5").flips("a1") == at("a2"));
}

void stableDiscs(Proof& proof, const Position& start) {
    proof.claim("These 14 black discs rest on the corner a8",
                proof.area(0).size() == 14 && proof.area(0).contains(at("a8")));
    proof.claim("None of them can ever be flanked", start.stable(Black) == proof.area(0));
    proof.claim("Black’s f4 adds four more to the staircase",
                proof.shows(1, Black, "f4") && proof.shown(1).stable(Black) == proof.area(1) &&
                    proof.area(1) - proof.area(0) == proof.keys(1) && proof.keys(1).size() == 4);
}

void mobility(Proof& proof, const Position& start) {
    const Position end = proof.shown(1);
    proof.claim("Black has 16 moves", start.moves().size() == 16);
    proof.claim("White’s only one away from the corners would be a4",
                start.passed().moves() - start.besideEmptyCorners() == at("a4"));
    proof.claim("so Black plays there first",
                proof.shows(0, Black, "a4") && proof.shows(1, Black, "a4"));
    proof.claim("White is left with a2, b2 and b7",
                end.moves() == at("a2 b2 b7") && end.moves() == proof.keys(1));
    proof.claim("and each is next to an empty corner",
                end.besideEmptyCorners().contains(end.moves()));
}

void frontier(Proof& proof, const Position& start) {
    const Position end = proof.shown(1);
    proof.claim("Black’s c7 flips four discs on the outside of the position",
                proof.shows(0, Black, "c7") && start.flips("c7") == proof.area(0) &&
                    proof.area(0).size() == 4 && end.outside().contains(proof.area(0)));
    proof.claim("Now the wall is Black’s",
                proof.shows(1, Black, "c7") &&
                    (end.black() & end.outside()).contains(proof.area(1)));
    proof.claim("and White has 16 moves in place of 9",
                end.moves().size() == 16 && start.passed().moves().size() == 9);
}

void quietMove(Proof& proof, const Position& start) {
    const Position end = proof.shown(1);
    proof.claim("Black’s f4 flips just one disc, e5, in the middle of the position",
                proof.shows(0, Black, "f4") && start.flips("f4") == at("e5") &&
                    proof.area(0) == at("e5"));
    proof.claim("No empty square touches e5",
                proof.shows(1, Black, "f4") && !end.outside().contains(at("e5")));
    proof.claim("and White has not gained a single new move",
                start.passed().moves().contains(end.moves()));
}

void access(Proof& proof, const Position& start) {
    proof.claim("White would like to play g4, flanking two discs against d4",
                start.passed().flips("g4") == at("e4 f4") && start.white().contains(at("d4")));
    proof.claim("Black plays c4 first", proof.shows(0, Black, "c4") && proof.shows(1, Black, "c4"));
    proof.claim("Now d4 is black", proof.shown(1).black().contains(at("d4")));
    proof.claim("and White has no access to g4", !proof.shown(1).can("g4"));
}

void poison(Proof& proof, const Position& start) {
    const Position end = proof.shown(1);
    proof.claim("White has a quiet move at c7, which would flip only d6",
                start.passed().flips("c7") == at("d6") &&
                    !start.passed().after("c7").outside().contains(at("d6")));
    proof.claim("Black spoils it with c8",
                proof.shows(0, Black, "c8") && proof.shows(1, Black, "c8 c7"));
    proof.claim("Now c7 would flip d7 and e7 as well",
                end.flips("c7") == at("d6 d7 e7") && end.flips("c7") == proof.area(1));
    proof.claim("and both are on the frontier", end.after("c7").outside().contains(at("d7 e7")));
}

void tempo(Proof& proof, const Position& start) {
    proof.claim("Black plays d1, White e1 and Black b1",
                proof.shows(0, Black, "d1 e1 b1") && proof.shows(1, Black, "d1 e1 b1"));
    proof.claim("That is two moves on this edge for Black, and one for White",
                (start.empty() & proof.area(0)) == at("b1 d1 e1"));
    proof.claim("White must move, and has nothing left but the X-squares b2 and g7",
                proof.shown(1).moves() == at("b2 g7") &&
                    start.besideEmptyCorners().contains(proof.keys(1)));
}

void freeMove(Proof& proof, const Position& start) {
    proof.claim("Only Black can play a2",
                start.can("a2") && !start.passed().can("a2") && !start.after("b6").can("a2"));
    proof.claim("so it can wait", start.after("b6").cannotSave("a2"));
    proof.claim("Black plays b6 first, and White answers f2", proof.shows(0, Black, "b6 f2"));
    proof.claim("Now Black spends a2", proof.shows(1, Black, "b6 f2 a2"));
    proof.claim("and White is left with the X-squares b2 and b7",
                proof.shown(1).moves() == at("b2 b7") &&
                    start.besideEmptyCorners().contains(proof.keys(1)));
}

void unbalancedEdge(Proof& proof, const Position& start) {
    const Position end = proof.shown(1);
    proof.claim("Black attacks White’s five discs with b7",
                proof.shows(0, Black, "b7 a8 b8 e7 h8") && start.white().contains(proof.area(0)) &&
                    proof.area(0).size() == 5 && start.empty().contains(at("a8 b8 h8")));
    proof.claim("If White takes a8, Black wedges at b8",
                start.after("b7 a8 b8").white().contains(at("a8 c8")));
    proof.claim("and h8 must fall", start.after("b7 a8 b8").cannotSave("h8"));
    proof.claim("White has one corner", proof.shows(1, Black, "b7 a8 b8 e7 h8") &&
                                            (end.white() & end.corners()) == at("a8"));
    proof.claim("Black has the other, and seven stable discs along the edge",
                end.stable(Black).contains(proof.area(1) | at("h8")) && proof.area(1).size() == 7);
}

void wedge(Proof& proof, const Position& start) {
    const Position wedged = start.after("c8");
    proof.claim("Black wedges at c8, between b8 and d8",
                proof.shows(0, Black, "c8 d2 a8") && wedged.white().contains(at("b8 d8")));
    proof.claim("No reply can flip it",
                wedged.afterEveryMove([](const Position& next, const QString&) {
                    return next.black().contains(at("c8"));
                }));
    proof.claim("or save a8", wedged.cannotSave("a8"));
    proof.claim("Black takes a8 by flanking b8 against the wedge",
                proof.shows(1, Black, "c8 d2 a8") && wedged.after("d2").flips("a8") == at("b8"));
}

void diagonal(Proof& proof, const Position& start) {
    const Position end = proof.shown(1);
    const SquareSet line = at("a1 b2 c3 d4 e5 f6 g7 h8");
    proof.claim("Black plays the X-square g7 and flips f6",
                proof.shows(0, Black, "g7") && start.flips("g7").contains(at("f6")));
    proof.claim("the last white disc on the diagonal",
                (start.white() & line) == at("f6") && (end.black() & line) == proof.area(1));
    proof.claim("White cannot play h8", proof.shows(1, Black, "g7") && !end.can("h8"));
    proof.claim("and none of White’s four moves cuts the diagonal",
                end.moves().size() == 4 &&
                    end.afterEveryMove([&](const Position& next, const QString&) {
                        return !next.white().meets(line);
                    }));
}

void stonerTrap(Proof& proof, const Position& start) {
    const Position end = proof.shown(1);
    const SquareSet line = at("a1 b2 c3 d4 e5 f6 g7 h8");
    proof.claim("Black’s g7 takes the diagonal", proof.shows(0, Black, "g7 g3 f8") &&
                                                     start.white().meets(line) &&
                                                     !start.after("g7").white().meets(line));
    proof.claim("and White cuts it with g3", start.after("g7 g3").white().meets(line));
    proof.claim("Black attacks with f8, threatening a8",
                end.passed().can("a8") && !start.can("a8"));
    proof.claim("If White defends with g8, g7 flips too", end.flips("g8").contains(at("f8 g7")));
    proof.claim("and Black takes h8", proof.shows(1, Black, "g7 g3 f8 g8 h8"));
    proof.claim("After any other move, Black can take a8",
                end.afterEveryMove([](const Position& next, const QString& move) {
                    return move == "g8" || next.can("a8");
                }));
}

void sacrifice(Proof& proof, const Position& start) {
    const QString game = "g8 a8 a7 b7 a1 e1 g2 g1 b1 pass b2";
    proof.claim("Black’s g8 gives White a8 and the bottom edge",
                proof.shows(0, Black, "g8 a8 a7 b7 a1") && !start.passed().can("a8") &&
                    start.after("g8 a8").white().contains(at("a8 b8 c8 d8 e8 f8 g8 h8")));
    proof.claim("In return, Black wedges at a7 and takes a1",
                start.after("g8 a8 a7").white().contains(at("a6 a8")) &&
                    start.after("g8 a8 a7").cannotSave("a1"));
    proof.claim("With best play, Black wins 37–27", proof.shows(1, Black, game) &&
                                                        start.isBestPlay(game) &&
                                                        proof.shown(1).ends(37, 27));
    proof.claim("Every move that gave away no corner would have lost",
                start.afterEveryMove([&](const Position& next, const QString& move) {
                    return next.moves().meets(next.corners()) || start.result(move) < 0;
                }));
}

void parity(Proof& proof, const Position& start) {
    const std::vector<SquareSet> regions = regionsOf(start.board());
    proof.claim("White starts in the region of three with a2",
                proof.shows(0, White, "a2 h1 h2 a1 b2") &&
                    regions == std::vector{at("a1 a2 b2"), at("h1 h2")} &&
                    proof.area(0) == regions[0]);
    proof.claim("moves last in both regions, and wins 36–28",
                start.isBestPlay("a2 h1 h2 a1 b2") && start.after("a2 h1 h2 a1 b2").ends(28, 36));
    proof.claim("If White starts in the region of two with h2, Black moves last there",
                proof.shows(1, White, "h2 h1 a2 b2 a1") && proof.area(1) == at("h1 h2"));
    proof.claim("and wins 36–28", start.after("h2").isBestPlay("h1 a2 b2 a1") &&
                                      start.after("h2 h1 a2 b2 a1").ends(36, 28));
}

void swindle(Proof& proof, const Position& start) {
    const Position end = proof.shown(1);
    proof.claim("Black plays a8, one square of the pair",
                proof.shows(0, Black, "a8") &&
                    std::ranges::count(regionsOf(start.board()), at("a8 b7")) == 1);
    proof.claim("and White has no access to the other, b7", !end.can("b7"));
    proof.claim("White plays b2, and must pass after a1",
                proof.shows(1, Black, "a8 b2 a1 pass b7") && end.after("b2 a1").can("pass"));
    proof.claim("Black gets b7 as well, and wins 47–17",
                start.isBestPlay("a8 b2 a1 pass b7") && end.after("b2 a1 pass b7").ends(47, 17));
}

void feeding(Proof& proof, const Position& start) {
    proof.claim("White’s e1 gives Black just one move, g2",
                proof.shows(0, White, "e1 g2 h1") && start.passed().can("pass") &&
                    start.after("e1").moves() == at("g2"));
    proof.claim("Black must play it, and White ends with h1, winning 44–20",
                start.after("e1 g2 h1").ends(20, 44));
    proof.claim("If White takes h1 at once, Black passes and gets g2 last",
                proof.shows(1, White, "h1 pass e1 g2") &&
                    start.after("h1").isBestPlay("pass e1 g2"));
    proof.claim("White wins by only 40–24", start.after("h1 pass e1 g2").ends(24, 40));
}

} // namespace

const Proofs& proofs() {
    static const Proofs all{{Idea::Greed, greed},
                            {Idea::GivesCorner, givesCorner},
                            {Idea::TakesCorner, takesCorner},
                            {Idea::XSquare, xSquare},
                            {Idea::CSquare, cSquare},
                            {Idea::StableDiscs, stableDiscs},
                            {Idea::Mobility, mobility},
                            {Idea::Frontier, frontier},
                            {Idea::QuietMove, quietMove},
                            {Idea::Access, access},
                            {Idea::Poison, poison},
                            {Idea::Tempo, tempo},
                            {Idea::FreeMove, freeMove},
                            {Idea::UnbalancedEdge, unbalancedEdge},
                            {Idea::Wedge, wedge},
                            {Idea::Diagonal, diagonal},
                            {Idea::StonerTrap, stonerTrap},
                            {Idea::Sacrifice, sacrifice},
                            {Idea::Parity, parity},
                            {Idea::Swindle, swindle},
                            {Idea::Feeding, feeding}};
    return all;
}

} // namespace flipside::test::glossary::reversi
