"""Counts that the second sentence takes again, in the other line."""

from collections.abc import Callable

from faults import counted
from grammar import claim
from rules import Position
from sentence import Sentence, referent


def tally(
    s: Sentence, position: Position, measure: Callable[[Position], tuple[int, ...]], *figures: int
) -> None:
    """Checks the figures of a sentence, in the order in which it gives them."""
    for figure, squares in zip(figures, measure(position), strict=False):
        counted(figure, squares, "the figures")
    s.topic.tally, s.topic.figures = measure, figures


def recount(s: Sentence, position: Position, *figures: int) -> None:
    first = referent(s.topic.figures)
    s.implies(len(first) == len(figures) and first != figures, "the figures make no contrast")
    tally(s, position, referent(s.topic.tally), *figures)


@claim("After {move}, {rival} has {safeMoves} at that point.")
@claim("After {move}, {rival} has {count} at that point.")
def more_moves(s: Sentence) -> None:
    s.implies(s.count > referent(s.topic.figures)[0], "that is no more")
    recount(s, s.turn_of(s.rival, referent(s.topic.moment)), s.count)


@claim("After {move}, it is {count} to {otherCount}.")
def other_balance(s: Sentence) -> None:
    recount(s, s.line.after(referent(s.topic.moment)), s.count, s.other_count)


@claim("{move} leaves {count}.")
def leaves_other_count(s: Sentence) -> None:
    recount(s, s.move.after, s.count)
