"""A parsed sentence, with the line that it speaks of."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from faults import Fault, Kind, require
from line import Line, Ply
from rules import Grid, Position

T = TypeVar("T")


def referent(thing: T | None) -> T:
    if thing is None:
        raise Fault(Kind.FALSE, "it refers to something that was not named")
    return thing


@dataclass(frozen=True)
class Opinion:
    """That `move` scores at least `lead` more than the best of `others`."""

    words: str
    position: Position
    move: int
    others: int
    lead: float = 0


@dataclass
class Topic:
    """What the first sentence leaves for the second: "that corner", "them", "at that point"."""

    square: int | None = None
    move: Ply | None = None
    squares: int | None = None
    # The number of the move after which the first sentence looks at the board.
    moment: int | None = None
    # The squares that the side would have to play to take "that chance".
    prize: int | None = None
    # What was counted. Each set of squares stands for one figure of the sentence.
    tally: Callable[[Position], tuple[int, ...]] | None = None
    figures: tuple[int, ...] | None = None
    opinions: list[Opinion] = field(default_factory=list)


@dataclass
class Sentence:
    """The fields are named as the blanks of the templates. A blank that is absent is 0."""

    line: Line
    other_line: Line
    marked: int
    topic: Topic
    side: int
    subject_number: int = 0
    key: int = 0
    square: int = 0
    listed: int = 0
    when: int = 0
    then: int = 0
    count: int = 0
    other_count: int = 0
    doubts: list[Fault] = field(default_factory=list, init=False)

    @property
    def rival(self) -> int:
        return 1 - self.side

    @property
    def root(self) -> Position:
        return self.line.root

    @property
    def grid(self) -> Grid:
        return self.root.grid

    @property
    def move(self) -> Ply:
        return self.line[0]

    @property
    def subject(self) -> Ply:
        require(self.line[self.subject_number].side == self.side, "the subject is the other side's")
        return self.line[self.subject_number]

    @property
    def later(self) -> int:
        """The number of the move that {when} points to."""
        return self.subject_number + self.when

    def implies(self, holds: object, reason: str, detail: str = "") -> None:
        """For what the words suggest to a player, but do not state. The check goes on."""
        if not holds:
            self.doubts.append(Fault(Kind.MISLEADING, reason, detail))

    def move_of(self, side: int) -> Ply:
        require(self.move.side == side, "the move is the other side's")
        return self.move

    def corner(self, square: int) -> int:
        """Checks that the square is an empty corner, and makes it the topic."""
        require(square & self.grid.corners & self.root.empty, "not an empty corner")
        self.topic.square = self.topic.prize = square
        return square

    def plays(self, side: int, square: int, number: int) -> Ply:
        ply = self.line[number]
        require((ply.side, ply.square) == (side, square), "another move is played at that time")
        return ply

    def turn_of(self, side: int, number: int) -> Position:
        """The position after that move, where a count of the side's moves is taken."""
        self.topic.moment = number
        position = self.line.after(number)
        self.implies(side in (position.turn, position.mover), "it is not that side's turn then")
        return position

    def after_reply(self) -> Position:
        require(self.line[1].side != self.move.side, "there is no reply, but a pass")
        return self.line[1].after

    def rates(self, words: str, position: Position, move: int, lead: float = 0) -> None:
        """Leaves it to the engine to compare the move with all the others."""
        others = position.moves(position.mover) & ~move
        self.topic.opinions.append(Opinion(words, position, move, others, lead))
