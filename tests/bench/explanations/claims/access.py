"""Access to a square, and free moves. A sentence on access joins a way to it with a merit."""

from collections.abc import Callable

from definitions import is_quiet, safe_moves
from faults import counted, require
from grammar import Check, add_pattern, claim
from line import Ply
from rules import each
from sentence import Sentence, referent

# The least lead that "clearly" can mean, in discs.
CLEARLY = 3

Way = Callable[[Sentence], int]
Merit = Callable[[Sentence, Ply], None]


def gives_access(s: Sentence) -> int:
    require(s.square & s.move_of(s.rival).opened, "the side had access before, or has none")
    return 1


def leaves_access(s: Sentence) -> int:
    s.move_of(s.rival)
    return 1


def wins_access(s: Sentence) -> int:
    return s.later


def strongest(s: Sentence, ply: Ply) -> None:
    s.rates("clearly the strongest reply", ply.before, ply.square, CLEARLY)


def threatening(s: Sentence, ply: Ply) -> None:
    require(s.key & s.grid.corners & ply.after.moves(s.side), "there is no threat")
    s.implies(not s.key & ply.before.moves(s.side), "the corner was open before")


def quiet(s: Sentence, ply: Ply) -> None:
    require(is_quiet(ply.before, s.side, ply.square), "the move is not quiet")
    s.rates("strong", ply.before, ply.square)


def along_edge(s: Sentence, ply: Ply) -> None:
    require(ply.square & s.grid.rim, "the move is not on an edge")
    s.implies(ply.flipped & s.grid.rim, "it flips nothing along the edge")
    s.rates("strong", ply.before, ply.square)


def last_on_edge(s: Sentence, ply: Ply) -> None:
    edge = next((sum(edge) for edge in s.grid.edges if ply.square in edge), 0)
    require(edge and ply.square & safe_moves(ply.before, s.side), "not a safe move on an edge")
    require(not edge & safe_moves(ply.after, s.rival), "a safe move is left on that edge")


def contested(s: Sentence, ply: Ply) -> None:
    require(ply.square == s.other_line[0].square, "the other side's best move is elsewhere")
    s.rates("both sides want", ply.before, ply.square)


def confining(s: Sentence, ply: Ply) -> None:
    counted(s.count, safe_moves(ply.after, s.rival), "safe moves")


# Each way gives the number of the move that uses the access.
WAYS: dict[str, Way] = {
    "{move} gives {side} access to {square}": gives_access,
    "{move} lets {side} play {square}": leaves_access,
    "{move} means that {when}, {side} has access to {square}": wins_access,
}
MERITS: dict[str, Merit] = {
    "clearly the strongest reply": strongest,
    "which threatens the {key} corner": threatening,
    "a strong quiet move": quiet,
    "a strong move along the edge": along_edge,
    "the last safe move on that edge, so {rival} must play elsewhere": last_on_edge,
    "the square that both sides want": contested,
    "which leaves {rival} only {safeMoves}": confining,
}


def access(way: Way, merit: Merit) -> Check:
    def check(s: Sentence) -> None:
        ply = s.plays(s.side, s.square, way(s))
        s.topic.move, s.topic.prize = ply, s.square
        merit(s, ply)

    return check


def add_access_patterns() -> None:
    for opening, way in WAYS.items():
        for ending, merit in MERITS.items():
            add_pattern(way.__name__, f"{opening}, {ending}.", access(way, merit))


add_access_patterns()


@claim("{move} takes that move away.")
def denies_access(s: Sentence) -> None:
    square = referent(s.topic.move).square
    require(not square & s.move.after.moves(s.side), "the move is still there")
    require(square & s.root.moves(s.side), "the side did not have that move")


@claim("{move} takes that square first.")
def takes_square_first(s: Sentence) -> None:
    require(s.move.square == referent(s.topic.move).square, "that is another square")


@claim("After {move}, {side} cannot play {key} at that point.")
def no_access(s: Sentence) -> None:
    wanted = referent(s.topic.move)
    require(s.key == wanted.square, "that is another square")
    position = s.turn_of(s.side, wanted.number - 1)
    require(not s.key & position.moves(s.side), "the side can play there")
    s.implies(
        not s.key & position.discs[s.side] & s.line.played_by(s.side), "it has played there already"
    )


def survives_any_reply(s: Sentence, waiting: Ply, square: int) -> None:
    position, opponent = waiting.after, 1 - waiting.side
    results = [position.play(opponent, reply) for reply in each(position.moves(opponent))]
    kept = all(square & result.moves(waiting.side) for result in results or [position])
    require(kept, "a reply takes the move away")
    safe = all(square & safe_moves(result, waiting.side) for result in results or [position])
    s.implies(safe, "a reply makes the move unsafe")


@claim("{move} spends a free move: {side} cannot play there, so it could have waited.")
def spends_free_move(s: Sentence) -> None:
    square = s.topic.square = s.move_of(s.rival).square
    require(square & safe_moves(s.root, s.rival), "the move is not safe")
    require(not square & s.root.moves(s.side), "the other side can play there")
    survives_any_reply(s, s.other_line[0], square)


@claim("{move} keeps it in hand whatever the reply, and {rival} uses it {when}.")
def keeps_free_move(s: Sentence) -> None:
    s.plays(s.rival, referent(s.topic.square), s.later)
    survives_any_reply(s, s.move, referent(s.topic.square))
