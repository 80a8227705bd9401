"""A line of play. Its moves are numbered from 0, without passes."""

from collections.abc import Iterable
from dataclasses import dataclass

from faults import require, shown
from rules import Position


@dataclass(frozen=True)
class Ply:
    number: int
    side: int
    square: int
    before: Position
    after: Position

    @property
    def flipped(self) -> int:
        return self.before.flips(self.side, self.square)

    @property
    def opened(self) -> int:
        """The opponent's new moves."""
        return self.after.moves(1 - self.side) & ~self.before.moves(1 - self.side)


class Line:
    def __init__(self, root: Position, names: Iterable[str]) -> None:
        self.root = self.end = root
        self.plies: list[Ply] = []
        for number, name in enumerate(names):
            before, side = self.end, self.end.mover
            square = root.grid.squares.get(name, 0)
            require(square & before.moves(side), "a line is illegal", name)
            self.end = before.play(side, square)
            self.plies.append(Ply(number, side, square, before, self.end))

    def __getitem__(self, number: int) -> Ply:
        shown(number < len(self.plies), "the line ends before the move spoken of")
        return self.plies[number]

    def after(self, number: int) -> Position:
        return self.end if number >= len(self.plies) and self.end.is_over() else self[number].after

    def before(self, number: int) -> Position:
        return self.after(number - 1) if number else self.root

    def played_by(self, side: int) -> int:
        return sum({ply.square for ply in self.plies if ply.side == side})

    def find(self, side: int, square: int) -> Ply:
        require(
            square & (self.played_by(side) | ~self.played_by(1 - side)), "the other side plays it"
        )
        shown(square & self.played_by(side), "the square is not played")
        return next(ply for ply in self.plies if (ply.side, ply.square) == (side, square))

    def offered_to(self, side: int) -> int:
        """Every square that the side may play at one of its turns, the one after the line too."""
        squares = 0
        for position in [self.root] + [ply.after for ply in self.plies]:
            if position.mover == side:
                squares |= position.moves(side)
        return squares

    def last_in(self, region: int) -> Ply:
        plies = [ply for ply in self.plies if ply.square & region & ply.before.empty]
        shown(
            plies and (not region & self.end.empty or self.end.is_over()),
            "the region is not filled",
        )
        return plies[-1]
