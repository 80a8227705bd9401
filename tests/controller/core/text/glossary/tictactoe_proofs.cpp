#include "tests/controller/core/text/glossary/proof.h"

namespace flipside::test::glossary::tictactoe {
namespace {

using enum Side;

void threat(Proof& proof, const Position& start) {
    const Position blocked = start.after("a3");
    proof.claim("X has c1 and b2", start.black() == at("c1 b2"));
    proof.claim("and threatens to win at a3", start.passed().after("a3").winner() == Black);
    proof.claim("O blocks at a3, the only move that does not lose",
                proof.shows(1, White, "a3") &&
                    start.afterEveryMove([&](const Position&, const QString& move) {
                        return (start.result(move) >= 0) == (move == "a3");
                    }));
    proof.claim("It makes a threat too", blocked.passed().after("a2").winner() == White);
    proof.claim("now X must block at a2",
                blocked.afterEveryMove([&](const Position&, const QString& move) {
                    return (blocked.result(move) >= 0) == (move == "a2");
                }));
}

void fork(Proof& proof, const Position& start) {
    const Position again = start.after("a3").passed();
    proof.claim("X plays a3", proof.shows(0, Black, "a3"));
    proof.claim("and threatens to win at both a2 and b3",
                again.after("a2").winner() == Black && again.after("b3").winner() == Black);
    proof.claim("O blocks at a2, and X wins at b3",
                proof.shows(1, Black, "a3 a2 b3") && start.after("a3 a2 b3").winner() == Black);
}

} // namespace

const Proofs& proofs() {
    static const Proofs all{{Idea::Threat, threat}, {Idea::Fork, fork}};
    return all;
}

} // namespace flipside::test::glossary::tictactoe
