#include "controller/core/text/personas.h"

namespace flipside {

Persona Persona::of(Opponent opponent) {
    const QString level = tr("Level %1").arg(levelNumber(opponent).value_or(0));
    switch (opponent) {
    case Opponent::Level1:
        return {tr("Pip"), level, tr("Loves to see you win."), "chick"};
    case Opponent::Level2:
        return {tr("Mallow"), level, tr("Hops wherever looks fun."), "rabbit"};
    case Opponent::Level3:
        return {tr("Biscuit"), level, tr("Eager, but forgets your reply."), "puppy"};
    case Opponent::Level4:
        return {tr("Bramble"), level, tr("Minds your reply, in a muddled way."), "hedgehog"};
    case Opponent::Level5:
        return {tr("Lily"), level, tr("Looks before every leap."), "frog"};
    case Opponent::Level6:
        return {tr("Miso"), level, tr("Pounces on plain mistakes."), "cat"};
    case Opponent::Level7:
        return {tr("Rusty"), level, tr("Plans a few moves ahead."), "fox"};
    case Opponent::Level8:
        return {tr("Boulder"), level, tr("Solid, with a sharp endgame."), "bear"};
    case Opponent::Level9:
        return {tr("Sage"), level, tr("Sees far, and seldom slips."), "owl"};
    case Opponent::Level10:
        return {tr("Ember"), level, tr("Full strength, and no mercy."), "dragon"};
    case Opponent::Random:
        return {tr("Dizzy"), tr("Random"), tr("Rolls the dice for every move."), "die"};
    case Opponent::Greedy:
        return {tr("Gobble"), tr("Greedy"), tr("Grabs all it can, right now."), "pig"};
    case Opponent::Defender:
        return {tr("Shelly"), tr("Defender"), tr("Never attacks, only guards."), "turtle"};
    case Opponent::Counter:
        return {tr("Tally"), tr("Counter"), tr("Counts pieces three moves ahead."), "robot"};
    case Opponent::Surprise:
        return {tr("Lucky Dip"), tr("Surprise"), tr("Who will it be this game?"), "gift"};
    }
    Q_UNREACHABLE();
}

} // namespace flipside
