"""The terms of the glossary, as tests on a position."""

from functools import cache

from rules import Grid, Position, Ywf, each, shift

WALL_LENGTH = 4
QUIET_LIMIT = 2


def corner_beside(grid: Grid, square: int) -> int:
    return grid.around(square) & grid.corners


def x_square_of(grid: Grid, corner: int) -> int:
    return grid.around(corner) & ~grid.rim


def open_x_squares(position: Position) -> int:
    return x_square_of(position.grid, position.grid.corners & position.empty)


def open_corners(position: Position, side: int) -> int:
    return position.moves(side) & position.grid.corners


def safe_moves(position: Position, side: int) -> int:
    """The moves that concede no new corner."""
    already = open_corners(position, 1 - side)
    return sum(
        move
        for move in each(position.moves(side))
        if not open_corners(position.play(side, move), 1 - side) & ~already
    )


def easy_moves(position: Position, side: int) -> int:
    """The safe moves that are clear of the empty corners."""
    grid = position.grid
    return safe_moves(position, side) & ~grid.around(grid.corners & position.empty)


def outside(position: Position) -> int:
    """The pieces of any colour that touch an empty square."""
    return position.grid.around(position.empty) & ~position.empty


def frontier(position: Position, side: int) -> int:
    return outside(position) & position.discs[side]


def touched_by_flips(position: Position, side: int, move: int) -> int:
    return position.grid.around(position.flips(side, move)) & position.empty & ~move


def is_quiet(position: Position, side: int, move: int) -> bool:
    touched = touched_by_flips(position, side, move)
    return bool(move & position.moves(side)) and touched.bit_count() <= QUIET_LIMIT


def walls(position: Position, side: int) -> list[int]:
    """Every stretch of a row or column that is a wall, the parts of longer ones too."""
    grid, discs = position.grid, frontier(position, side)
    stretches = (
        sum(line[first:end])
        for line in grid.rows + grid.columns
        for first in range(grid.size)
        for end in range(first + WALL_LENGTH, grid.size + 1)
    )
    return [stretch for stretch in stretches if not stretch & ~discs]


def ends_of(stretch: int) -> int:
    return stretch & -stretch | 1 << stretch.bit_length() - 1


@cache
def line_through(grid: Grid, square: int, axis: int) -> int:
    line = square
    for _ in range(grid.size):
        line |= (line << axis | line >> axis) & grid.all
    return line


def stable(position: Position, side: int) -> int:
    """On each axis the line is full, or a neighbour is the rim or a stable disc of one's own."""
    grid, found = position.grid, 0

    def is_held(disc: int, axis: int) -> bool:
        # In YWF a Change can flank within a full line.
        if not isinstance(position, Ywf) and not line_through(grid, disc, axis) & position.empty:
            return True
        return any(not shift(disc, step) & grid.all & ~found for step in (axis, -axis))

    while more := sum(
        disc
        for disc in each(position.discs[side] & ~found)
        if all(is_held(disc, axis) for axis in grid.axes)
    ):
        found |= more
    return found


def holds_diagonal(position: Position, side: int, corner: int) -> bool:
    diagonal = next((sum(line) for line in position.grid.diagonals if corner in line), 0)
    pieces = diagonal & ~position.empty
    return bool(pieces) and not pieces & ~position.discs[side]


def unbalanced_edges(position: Position, side: int, corner: int) -> list[list[int]]:
    """The side's unbalanced edges whose gap is beside the corner, each from that corner on."""
    edges = position.grid.edges + [edge[::-1] for edge in position.grid.edges]
    return [
        edge
        for edge in edges
        if edge[0] == corner
        and sum(edge) & position.empty == edge[0] | edge[1] | edge[-1]
        and sum(edge) & position.discs[side] == sum(edge[2:-1])
    ]


def region_of(position: Position, square: int) -> int:
    """The empty squares that are joined to this one, corner to corner too."""
    region = square & position.empty
    while more := position.grid.around(region) & position.empty & ~region:
        region |= more
    return region
