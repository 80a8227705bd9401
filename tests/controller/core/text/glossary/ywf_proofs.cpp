#include "tests/controller/core/text/glossary/proof.h"

namespace flipside::test::glossary::ywf {
namespace {

using enum Side;

void givesCorner(Proof& proof, const Position& start) {
    const Position next = start.after("a7");
    proof.claim("Black’s a7 turns b8 grey",
                proof.shows(0, Black, "a7 a9") &&
                    (start.flips("a7") & next.grey()).contains(at("b8")));
    proof.claim("between the corner and White’s piece on c7",
                next.white().contains(at("c7")) && !start.passed().can("a9"));
    proof.claim("White flanks the grey piece from a9",
                proof.shows(1, Black, "a7 a9") && next.flips("a9") == at("b8"));
    proof.claim("and has the corner for good", proof.shown(1).stable(White).contains(at("a9")));
}

void takesCorner(Proof& proof, const Position& start) {
    proof.claim("Black can take a9 now, by flanking b9 against c9",
                proof.shows(0, Black, "a9") && start.flips("a9").contains(at("b9")) &&
                    start.black().contains(at("c9")));
    proof.claim("If Black waits with a4, White’s g9 turns c9 grey",
                proof.shows(1, Black, "a4 g9") &&
                    (start.after("a4").flips("g9") & proof.shown(1).grey()).contains(at("c9")));
    proof.claim("and Black can no longer play a9", !proof.shown(1).can("a9"));
}

void xSquare(Proof& proof, const Position& start) {
    proof.claim("Black plays the X-square h8", proof.shows(0, Black, "h8 g7 h9 i9"));
    proof.claim("White steps onto the diagonal at g7, and no reply can save i9",
                start.after("h8 g7").cannotSave("i9"));
    proof.claim(
        "White takes i9 by flanking h8, which turns grey",
        proof.shows(1, Black, "h8 g7 h9 i9") &&
            (start.after("h8 g7 h9").flips("i9") & proof.shown(1).grey()).contains(at("h8")));
}

void cSquare(Proof& proof, const Position& start) {
    proof.claim("Black plays the C-square b9, all alone",
                proof.shows(0, Black, "b9 c9 e1 a9") && start.empty().contains(at("a9 c9")));
    proof.claim("White attacks it from c9, and no reply can save a9",
                start.after("b9 c9").cannotSave("a9"));
    proof.claim("White takes a9 by flanking b9 along the edge",
                proof.shows(1, Black, "b9 c9 e1 a9") &&
                    start.after("b9 c9 e1").flips("a9") == at("b9"));
}

void stableDiscs(Proof& proof, const Position& start) {
    proof.claim("These seven pieces of Black’s rest on the corner i9",
                proof.area(0).size() == 7 && proof.area(0).contains(at("i9")));
    proof.claim("None of them can ever be flanked", start.stable(Black) == proof.area(0));
    proof.claim("A Change at g9 joins the bottom row to them",
                proof.shows(1, Black, "g9") && start.grey().contains(at("g9")));
    proof.claim("and makes 13",
                proof.shown(1).stable(Black) == proof.area(1) && proof.area(1).size() == 13);
}

void mobility(Proof& proof, const Position& start) {
    const Position end = proof.shown(1);
    proof.claim("White would have nine moves here", start.passed().moves().size() == 9);
    proof.claim("Black’s e7 turns e6 and f6 grey, so White cannot flank against them",
                proof.shows(0, Black, "e7") && (start.white() & end.grey()) == at("e6 f6"));
    proof.claim("White is left with three moves", proof.shows(1, Black, "e7") &&
                                                      end.moves() == proof.keys(1) &&
                                                      proof.keys(1).size() == 3);
}

void access(Proof& proof, const Position& start) {
    proof.claim("White threatens to take i1, flanking the top row against c1",
                start.passed().flips("i1") == at("d1 e1 f1 g1 h1") &&
                    start.white().contains(at("c1")));
    proof.claim("Black plays b1 first", proof.shows(0, Black, "b1") && proof.shows(1, Black, "b1"));
    proof.claim("Now c1 is grey", proof.shown(1).grey().contains(at("c1")));
    proof.claim("and White has no access to i1", !proof.shown(1).can("i1"));
}

void token(Proof& proof, const Position& start) {
    const Position end = proof.shown(1);
    proof.claim("The token is in the centre", !start.board().token);
    proof.claim("so Black may Change at f5, g6 or h6",
                (start.moves() & start.grey()) == at("f5 g6 h6"));
    proof.claim("Black changes f5, and White plays e8",
                proof.shows(1, Black, "f5 e8") && start.empty().contains(at("e8")));
    proof.claim("White now has the token", end.board().token == White);
    proof.claim("so Black may not Change at h6 or f8",
                !end.moves().meets(end.grey()) &&
                    (end.withCentredToken().moves() & end.grey()) == at("h6 f8"));
}

void greyShield(Proof& proof, const Position& start) {
    const Position end = proof.shown(1);
    const SquareSet row = at("a2 b2 c2 d2 e2 f2");
    proof.claim("Black’s pieces stand behind six grey ones",
                start.grey().contains(proof.area(0)) && proof.area(0).size() == 6 &&
                    (start.black() - start.outside()).meets(proof.area(0).shifted({0, 1})));
    proof.claim("and Black can play on every square from a2 to f2",
                start.moves().contains(row) && proof.keys(0) == row);
    proof.claim("A Change at g3 turns the shield into a wall",
                proof.shows(1, Black, "g3") &&
                    (end.black() & end.outside()).contains(proof.area(0)));
    proof.claim("Black has lost all six moves", !end.passed().moves().meets(row));
    proof.claim("while White can still play on four of those squares",
                (start.passed().moves() & end.moves() & row).size() == 4 &&
                    (end.moves() & row).size() == 4);
}

void changeTiming(Proof& proof, const Position& start) {
    const Position next = start.after("d4");
    proof.claim("Black’s only Plays are b2, i2 and h9",
                (start.moves() & start.empty()) == at("b2 i2 h9"));
    proof.claim("and each of them gives White a corner",
                start.afterEveryMove([&](const Position& reply, const QString& move) {
                    return start.grey().contains(at(move)) || reply.moves().meets(reply.corners());
                }));
    proof.claim("This is the moment for a Change",
                proof.shows(1, Black, "d4") && start.grey().contains(at("d4")) &&
                    start.loss("d4") <
                        std::min({start.loss("b2"), start.loss("i2"), start.loss("h9")}));
    proof.claim("After d4 it is White’s turn, and White can reach no corner",
                !next.can("pass") && !next.moves().meets(next.corners()));
}

} // namespace

const Proofs& proofs() {
    static const Proofs all{{Idea::GivesCorner, givesCorner}, {Idea::TakesCorner, takesCorner},
                            {Idea::XSquare, xSquare},         {Idea::CSquare, cSquare},
                            {Idea::StableDiscs, stableDiscs}, {Idea::Mobility, mobility},
                            {Idea::Access, access},           {Idea::Token, token},
                            {Idea::GreyShield, greyShield},   {Idea::ChangeTiming, changeTiming}};
    return all;
}

} // namespace flipside::test::glossary::ywf
