"""A corner given for something more."""

from definitions import safe_moves, stable
from faults import counted, require
from grammar import claim
from sentence import Opinion, Sentence

from .mobility import no_safe_move

# The least lead that "worse" can mean, in discs.
WORSE = 1


def gives_up_corner(s: Sentence) -> None:
    require(s.corner(s.key) & s.move_of(s.side).after.moves(s.rival), "the corner is not on offer")
    s.implies(s.key & s.move.opened, "the corner was on offer before")
    s.implies(not s.key & s.line.played_by(s.side), "the giver takes that corner itself")


@claim("{move} gives up the {key} corner, but {side} gets the {square} corner in return.")
def sacrifice_for_corner(s: Sentence) -> None:
    gives_up_corner(s)
    s.line.find(s.rival, s.key)
    s.line.find(s.side, s.corner(s.square))
    s.implies(not s.square & s.other_line.played_by(s.side), "it gets that corner in both lines")


@claim("{move} gives up the {key} corner, but leaves {rival} without a safe move {then}.")
def sacrifice_for_moves(s: Sentence) -> None:
    gives_up_corner(s)
    no_safe_move(s)


@claim("{move} gives up the {key} corner, but {side} has made {discs} stable {then}.")
def sacrifice_for_stable_discs(s: Sentence) -> None:
    gives_up_corner(s)
    gained = stable(s.line.after(s.then), s.side) & ~stable(s.root, s.side)
    counted(s.count, gained, "new stable discs")


@claim("{move} gives no corner away yet, but every such move is worse.")
def safe_but_worse(s: Sentence) -> None:
    safe = safe_moves(s.root, s.move.side)
    require(s.move.square & safe, "it gives a corner away")
    better = s.other_line[0].square
    s.topic.opinions.append(Opinion("every such move is worse", s.root, better, safe, WORSE))
