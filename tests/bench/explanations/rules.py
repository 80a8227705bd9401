"""The rules of Reversi, YWF and tic-tac-toe. A square is a bit, and a set of them their sum."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache

BLACK, WHITE = 0, 1


def each(squares: int) -> Iterator[int]:
    while squares:
        square = squares & -squares
        yield square
        squares ^= square


def shift(squares: int, step: int) -> int:
    return squares << step if step > 0 else squares >> -step


class Grid:
    """A square board. A spare column keeps shifts from wrapping round."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.axes = (1, size + 1, size + 2, size)
        self.steps = self.axes + tuple(-axis for axis in self.axes)
        span = range(size)
        self.names = {self.at(x, y): f"{chr(ord('a') + x)}{y + 1}" for y in span for x in span}
        self.squares = {name: square for square, name in self.names.items()}
        self.all = sum(self.names)
        self.rows = [[self.at(x, y) for x in span] for y in span]
        self.columns = [[self.at(x, y) for y in span] for x in span]
        self.diagonals = [[self.at(x, x) for x in span], [self.at(size - 1 - x, x) for x in span]]
        self.edges = [self.rows[0], self.rows[-1], self.columns[0], self.columns[-1]]
        self.corners = sum(line[0] | line[-1] for line in self.diagonals)
        self.rim = sum({square for edge in self.edges for square in edge})

    def at(self, x: int, y: int) -> int:
        return 1 << (y * (self.size + 1) + x)

    def mask(self, names: str) -> int:
        return sum(self.squares[name] for name in names.split())

    def spell(self, squares: int) -> str:
        return " ".join(self.names[square] for square in each(squares)) or "none"

    def around(self, squares: int) -> int:
        near = 0
        for step in self.steps:
            near |= shift(squares, step)
        return near & self.all


@dataclass(frozen=True, slots=True)
class Position:
    """A Reversi position. `turn` is the side after the last mover, even if it has to pass."""

    grid: Grid
    discs: tuple[int, int]
    turn: int = BLACK
    grey: int = 0
    token: int | None = None
    past: frozenset["Position"] = field(default=frozenset(), compare=False)

    @property
    def empty(self) -> int:
        return self.grid.all & ~(self.discs[BLACK] | self.discs[WHITE] | self.grey)

    @property
    def mover(self) -> int:
        """Who really moves next, after a forced pass."""
        return self.turn if self.moves(self.turn) else 1 - self.turn

    def is_over(self) -> bool:
        return not self.moves(self.mover)

    def moves(self, side: int) -> int:
        """Where the side could move, were it its turn."""
        return self.flanking(side) & self.empty

    def flanking(self, side: int) -> int:
        prey = self.discs[1 - side] | self.grey
        ends = 0
        for step in self.grid.steps:
            run = shift(self.discs[side], step) & prey
            while run:
                run = shift(run, step)
                ends |= run
                run &= prey
        return ends

    def flips(self, side: int, square: int) -> int:
        prey = self.discs[1 - side] | self.grey
        flipped = 0
        for step in self.grid.steps:
            run, end = 0, shift(square, step)
            while end & prey:
                run, end = run | end, shift(end, step)
            if end & self.discs[side]:
                flipped |= run
        return flipped

    def play(self, side: int, square: int) -> "Position":
        flipped = self.flips(side, square)
        return Position(self.grid, self.traded(side, flipped | square, flipped), 1 - side)

    def traded(self, side: int, gained: int, taken: int) -> tuple[int, int]:
        own, theirs = self.discs[side] | gained, self.discs[1 - side] & ~taken
        return (own, theirs) if side == BLACK else (theirs, own)


class Ywf(Position):
    """`token` is the side that holds it, and `past` the positions since the last Play."""

    def moves(self, side: int) -> int:
        if not self.empty:
            return 0
        ends = self.flanking(side)
        changes = ends & self.grey if self.token != 1 - side else 0
        fresh = (square for square in each(changes) if self.play(side, square) not in self.past)
        return ends & self.empty | sum(fresh)

    def play(self, side: int, square: int) -> Position:
        flanked = self.flips(side, square)
        discs = self.traded(side, flanked & self.grey | square, flanked)
        grey = (self.grey ^ flanked) & ~square
        if square & self.empty:
            return Ywf(self.grid, discs, 1 - side, grey, self.token)
        token = 1 - side if self.token is None else None
        past = self.past | {self, replace(self, turn=side)}
        return Ywf(self.grid, discs, 1 - side, grey, token, past)


class TicTacToe(Position):
    def has_line(self, side: int) -> bool:
        lines = self.grid.rows + self.grid.columns + self.grid.diagonals
        return any(not sum(line) & ~self.discs[side] for line in lines)

    def moves(self, side: int) -> int:
        return 0 if self.has_line(BLACK) or self.has_line(WHITE) else self.empty

    def play(self, side: int, square: int) -> Position:
        return TicTacToe(self.grid, self.traded(side, square, 0), 1 - side)


@cache
def start(game: str) -> Position:
    if game == "tictactoe":
        return TicTacToe(Grid(3), (0, 0))
    if game == "ywf":
        grid = Grid(9)
        discs = (grid.mask("e4 f5 d6"), grid.mask("f4 d5 e6"))
        return Ywf(grid, discs, grey=grid.mask("d4 e5 f6"))
    grid = Grid(int(game.removeprefix("reversi") or 8))
    low, high = grid.size // 2 - 1, grid.size // 2
    black, white = grid.at(high, low) | grid.at(low, high), grid.at(low, low) | grid.at(high, high)
    return Position(grid, (black, white))


def side_names(position: Position) -> tuple[str, str]:
    if isinstance(position, Ywf):
        return ("Bad", "Good")
    return ("X", "O") if isinstance(position, TicTacToe) else ("Black", "White")
