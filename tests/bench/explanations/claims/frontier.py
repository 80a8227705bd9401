"""Walls, the frontier, and quiet and poisoned moves."""

from definitions import ends_of, frontier, is_quiet, outside, safe_moves, touched_by_flips, walls
from faults import counted, require
from grammar import claim
from line import Ply
from rules import Position
from sentence import Sentence, referent

from .tallies import tally


def wall_between(position: Position, side: int, ends: int) -> int:
    return next((wall for wall in walls(position, side) if ends_of(wall) == ends), 0)


def builds(ply: Ply, ends: int) -> None:
    require(wall_between(ply.after, ply.side, ends), "there is no such wall")
    require(not wall_between(ply.before, ply.side, ends), "the wall stood before")


def touches(s: Sentence) -> None:
    counted(s.other_count, touched_by_flips(s.root, s.move.side, s.move.square), "empty squares")


@claim("{move} opens none.")
@claim("{move} opens only {count}.")
def opens_moves(s: Sentence) -> None:
    counted(s.count, s.move_of(s.rival).opened, "new moves")


@claim("{move} builds a wall from {key} to {square}, and gives {side} {newMoves}.")
def builds_wall(s: Sentence) -> None:
    builds(s.move, s.key | s.square)
    opens_moves(s)


@claim("{move} breaks through {side}’s wall from {key} to {square}, and gives {side} {newMoves}.")
def breaks_wall(s: Sentence) -> None:
    wall = wall_between(s.root, s.side, s.key | s.square)
    require(wall, "there is no such wall")
    require(wall & s.move.flipped, "none of the wall is flipped")
    opens_moves(s)


@claim("{move} flips {frontierDiscs}, and gives {side} {newMoves}.")
def opens_frontier(s: Sentence) -> None:
    counted(s.other_count, s.move.flipped & outside(s.move.after), "frontier discs")
    opens_moves(s)


@claim("{move} flips on the outside, touching {emptySquares}, and gives {side} {newMoves}.")
def loud(s: Sentence) -> None:
    touches(s)
    require(not is_quiet(s.root, s.move.side, s.move.square), "the move is quiet")
    opens_moves(s)


@claim(
    "{move} flips on the outside, touching {emptySquares}, and that costs {rival} moves later on."
)
def louder(s: Sentence) -> None:
    touches(s)
    require(not is_quiet(s.root, s.move_of(s.rival).side, s.move.square), "the move is quiet")
    left, kept = (safe_moves(line.plies[-1].after, s.rival) for line in (s.line, s.other_line))
    require(left.bit_count() < kept.bit_count(), "it has no fewer safe moves at the end")


@claim("{move} is quiet: it flips inside, touching {emptySquares}.")
def quiet(s: Sentence) -> None:
    touches(s)
    require(is_quiet(s.root, s.move.side, s.move.square), "the move is not quiet")


@claim("{move} flips {side}’s frontier, and so {rival} loses its own moves at {list}.")
def loses_own_moves(s: Sentence) -> None:
    s.topic.squares = s.listed
    require(s.move_of(s.rival).flipped & frontier(s.root, s.side), "no frontier disc is flipped")
    require(not s.listed & ~s.root.moves(s.rival), "one was not a move before")
    require(not s.listed & s.move.after.moves(s.rival), "one is still a move")
    s.implies(not s.listed & s.line.after(1).moves(s.rival), "one is back after the reply")


@claim("{move} keeps them, and {when} {rival} plays {square}.")
def keeps_own_moves(s: Sentence) -> None:
    them = referent(s.topic.squares)
    require(not them & ~s.move.after.moves(s.rival), "one is lost here too")
    s.plays(s.rival, s.square, s.later)
    s.implies(s.square & them, "that is not one of them")


@claim("{move} drives {rival} to {square}, {when}, which builds a wall between {list}.")
def leads_to_wall(s: Sentence) -> None:
    ply = s.plays(s.rival, s.square, s.later)
    builds(ply, s.listed)
    s.topic.moment, s.topic.squares = s.later, s.listed
    s.rates("drives", ply.before, s.square)


@claim("After {move}, {rival} has not built it by then.")
def no_wall(s: Sentence) -> None:
    ends = referent(s.topic.squares)
    position = s.line.after(referent(s.topic.moment))
    standing = [wall for wall in walls(position, s.rival) if wall & ends == ends]
    require(not standing, "there is a wall", s.grid.spell(max(standing, default=0)))


@claim(
    "{move} leaves {rival} on the outside: {then}, {rival} has {frontierDiscs} to {side}’s {count}."
)
def longer_frontier(s: Sentence) -> None:
    s.topic.moment = s.then
    position = s.line.after(s.then)
    tally(
        s, position, lambda p: (frontier(p, s.rival), frontier(p, s.side)), s.other_count, s.count
    )
    s.implies(s.other_count > s.count, "that frontier is not the longer one")


def is_poisoned(s: Sentence, position: Position) -> None:
    s.topic.square = s.key
    require(s.key & position.moves(s.side), "the move is not legal then")
    extra = position.flips(s.side, s.key) & ~s.other_line.find(s.side, s.key).flipped
    require(not s.listed & ~extra, "those are not extra flips")
    require(not s.listed & ~outside(position.play(s.side, s.key)), "those are not on the frontier")
    s.implies(not is_quiet(position, s.side, s.key), "the move is still quiet")


@claim("{move} poisons {side}’s quiet move {key}: it would flip {list} too, on the frontier.")
def poisons(s: Sentence) -> None:
    require(s.key & s.root.moves(s.side), "the side did not have that move")
    require(is_quiet(s.root, s.side, s.key), "it was not quiet")
    require(s.listed & ~s.root.flips(s.side, s.key), "it would have flipped those before the move")
    is_poisoned(s, s.move_of(s.rival).after)


@claim(
    "After {move}, {side}’s move at {key} is poisoned: it would flip {list} too, on the frontier."
)
def stays_poisoned(s: Sentence) -> None:
    is_poisoned(s, s.move_of(s.rival).after)


@claim(
    "After {move} and the reply, {side}’s move at {key} is poisoned: it would flip {list} too, "
    "on the frontier."
)
def poisons_own_move(s: Sentence) -> None:
    s.move_of(s.side)
    is_poisoned(s, s.after_reply())


@claim("After {move}, {side} gets to play it quietly.")
def plays_quiet_move(s: Sentence) -> None:
    ply = s.line.find(s.side, referent(s.topic.square))
    require(is_quiet(ply.before, s.side, ply.square), "it is not quiet there")
