"""Small exhaustive searches, which prove the tactical claims."""

from functools import cache

from rules import Position, TicTacToe, Ywf, each

# How many more moves the attacker may take. YWF has twice the choice at each.
HORIZON, YWF_HORIZON = 4, 3
ENDGAME_EMPTIES = 12


def wins_corner(position: Position, side: int, corners: int) -> bool:
    """Whether the side gets one of these empty corners against any defence."""

    @cache
    def within(node: Position, turns: int) -> bool:
        if not corners & node.empty:
            return False
        mover = node.mover
        moves = node.moves(mover)
        if mover != side:
            return bool(moves) and all(within(node.play(mover, m), turns) for m in each(moves))
        if moves & corners & node.empty:
            return True
        return turns > 1 and any(within(node.play(side, m), turns - 1) for m in each(moves))

    empties = position.empty.bit_count()
    if isinstance(position, Ywf):
        horizon = YWF_HORIZON
    else:
        horizon = empties if empties <= ENDGAME_EMPTIES else HORIZON
    return any(within(position, turns) for turns in range(1, horizon + 1))


def has_line(position: Position, side: int) -> bool:
    return isinstance(position, TicTacToe) and position.has_line(side)


def threats(position: Position, side: int) -> int:
    return sum(move for move in each(position.empty) if has_line(position.play(side, move), side))


@cache
def forces_line(position: Position, side: int) -> bool:
    if position.is_over():
        return has_line(position, side)
    mover = position.mover
    results = (forces_line(position.play(mover, move), side) for move in each(position.empty))
    return any(results) if mover == side else all(results)
