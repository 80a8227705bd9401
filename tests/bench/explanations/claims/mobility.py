"""The choice of moves, passes and greed."""

from definitions import easy_moves, open_x_squares, safe_moves
from faults import counted, require
from grammar import claim
from rules import each
from sentence import Sentence, referent

from .tallies import tally


@claim("{move} runs {rival} short of moves: {then}, {rival} has only {safeMoves}.")
@claim("{move} leaves {rival} less choice: {then}, {rival} has {safeMoves}.")
def few_moves(s: Sentence) -> None:
    tally(s, s.turn_of(s.rival, s.then), lambda p: (safe_moves(p, s.rival),), s.count)


@claim("{move} leaves {rival} no move at all {then}.")
def no_move(s: Sentence) -> None:
    position = s.turn_of(s.rival, s.then)
    require(not position.moves(s.rival), "there is a move")
    tally(s, position, lambda p: (safe_moves(p, s.rival),), 0)


@claim("{move} leaves {rival} without a safe move {then}.")
def no_safe_move(s: Sentence) -> None:
    position = s.turn_of(s.rival, s.then)
    tally(s, position, lambda p: (safe_moves(p, s.rival),), 0)
    s.implies(position.moves(s.rival), "the side passes, and so concedes nothing")


@claim("{move} leaves {rival} without a safe move {then}, and so {side} gets the {square} corner.")
def runs_out_of_safe_moves(s: Sentence) -> None:
    no_safe_move(s)
    require(s.line.find(s.side, s.corner(s.square)).number > s.then, "the corner falls earlier")
    s.implies(s.square & s.line[s.then + 1].opened, "the unsafe move does not open that corner")


@claim(
    "{move} runs {rival} out of good moves: {then}, {rival} has no safe move clear of the empty "
    "corners."
)
@claim(
    "{move} runs {rival} short of good moves: {then}, {rival} has only {safeMoves} clear of the "
    "empty corners."
)
def few_easy_moves(s: Sentence) -> None:
    position = s.turn_of(s.rival, s.then)
    tally(s, position, lambda p: (easy_moves(p, s.rival),), s.count)
    s.implies(position.empty & s.grid.corners, "no corner is empty")


@claim(
    "{move} runs {rival} short of good moves: {when}, {rival} falls back on the X-square {square}."
)
def forced_onto_x_square(s: Sentence) -> None:
    ply = s.plays(s.rival, s.square, s.later)
    require(s.square & open_x_squares(ply.before), "not an X-square beside an empty corner")
    s.topic.moment = s.later
    s.rates("falls back on", ply.before, s.square)


@claim("After {move}, {rival} needs no X-square so soon.")
def keeps_off_x_squares(s: Sentence) -> None:
    moment = referent(s.topic.moment)
    s.line.after(moment)
    plies = (ply for ply in s.line.plies[: moment + 1] if ply.side == s.rival)
    require(
        not any(ply.square & open_x_squares(ply.before) for ply in plies), "it plays one as soon"
    )


@claim(
    "{move} leaves {rival} no move at all {then}, so {side} plays twice in a row and gets {key} "
    "too."
)
def must_pass(s: Sentence) -> None:
    require(not s.turn_of(s.rival, s.then).moves(s.rival), "the side has a move")
    s.plays(s.side, s.key, s.then + 1)
    s.implies(not s.key & s.other_line.played_by(s.side), "it gets that square in both lines")


@claim("After {move}, {rival} still has a move at that point.")
def need_not_pass(s: Sentence) -> None:
    require(s.turn_of(s.rival, referent(s.topic.moment)).moves(s.rival), "the side has no move")


def has_moves_after_reply(s: Sentence) -> None:
    counted(s.other_count, s.after_reply().moves(s.move_of(s.rival).side), "moves after the reply")


@claim("{move} flips only {count}, and keeps {moves}.")
def flips_and_keeps(s: Sentence) -> None:
    counted(s.count, s.move.flipped, "flips")
    has_moves_after_reply(s)


@claim("{move} flips {discs}, the most on offer, and that leaves {rival} {moves} after the reply.")
def flips_most(s: Sentence) -> None:
    flips_and_keeps(s)
    flips = (s.root.flips(s.rival, move).bit_count() for move in each(s.root.moves(s.rival)))
    require(s.count == max(flips), "another move flips more")
