"""YWF's token, Changes and grey shield."""

from definitions import outside, safe_moves
from faults import counted, require
from grammar import claim
from line import Ply
from sentence import Sentence, referent

from .mobility import has_moves_after_reply
from .tallies import tally


def is_change(ply: Ply) -> None:
    require(ply.square & ply.before.grey, "the move is no Change")


@claim("{move} is a Change, which hands the token to {side}: now only {side} may Change.")
def hands_over_token(s: Sentence) -> None:
    is_change(s.move)
    require(s.move.after.token == s.side, "the token is elsewhere")


@claim("{move} is a Change, which gives up the token: now {side} may Change too.")
def shares_token(s: Sentence) -> None:
    is_change(s.move)
    require(s.root.token == s.rival, "the mover did not have the token")


@claim("{move} leaves the token where it is.")
def keeps_token(s: Sentence) -> None:
    require(s.move.after.token == s.root.token, "the token moves")


@claim("{move} spends a Change too soon.")
def changes_too_soon(s: Sentence) -> None:
    is_change(s.move)


@claim("{move} saves it for {square}, {when}, where {rival} needs it.")
def changes_later(s: Sentence) -> None:
    keeps_token(s)
    ply = s.plays(s.move_of(s.rival).side, s.square, s.later)
    is_change(ply)
    s.rates("needs it", ply.before, s.square)


@claim(
    "{move} is the moment for a Change: it fills no square, and leaves {rival} {safeMoves} on "
    "empty "
    "squares."
)
def changes_in_time(s: Sentence) -> None:
    is_change(s.move_of(s.side))
    tally(s, s.move.after, lambda p: (safe_moves(p, s.rival) & p.empty,), s.count)


@claim(
    "{move} uses up {count} grey pieces that shielded {rival} on the outside, and leaves {rival} "
    "{moves} after the reply."
)
def breaks_shield(s: Sentence) -> None:
    s.topic.squares = s.root.grey & outside(s.root) & s.move.after.discs[s.rival]
    counted(s.count, s.topic.squares, "grey pieces")
    has_moves_after_reply(s)


@claim("{move} leaves them grey, and keeps {moves}.")
def keeps_shield(s: Sentence) -> None:
    require(not referent(s.topic.squares) & ~s.move.after.grey, "one does not stay grey")
    has_moves_after_reply(s)
