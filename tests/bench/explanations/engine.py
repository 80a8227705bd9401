"""Puts the claims that rest on judgement to the engine, in a search of their own."""

from cli import Cli, Record
from faults import Kind, require
from rules import BLACK, WHITE, Position, each
from sentence import Opinion

LETTERS = "XO"


def written(position: Position) -> str:
    kinds = {"X": position.discs[BLACK], "O": position.discs[WHITE], "G": position.grey}
    board = "".join(
        next((letter for letter, squares in kinds.items() if square & squares), "-")
        for square in each(position.grid.all)
    )
    token = "" if position.token is None else f" token:{LETTERS[position.token]}"
    return f"{board} {LETTERS[position.mover]}{token}"


def score_of(record: Record) -> float:
    return float(record["score"] - record["loss"])


class Engine:
    def __init__(self, cli: Cli, game: str, depth: int | None, tolerance: float) -> None:
        self.cli, self.game, self.depth, self.tolerance = cli, game, depth, tolerance

    def review(self, position: Position, moves: int) -> list[Record]:
        games = [f"{written(position)};{position.grid.names[move]}" for move in each(moves)]
        return self.cli.review(self.game, games, self.depth)

    def confirm(self, opinion: Opinion) -> None:
        position, others = opinion.position, opinion.others
        if not others:
            return
        (record,) = self.review(position, opinion.move)
        needed = opinion.lead - self.tolerance
        if position.grid.squares[record["best"]] & others:
            lead = -record["loss"]
        elif not record["loss"] and needed <= 0:
            return
        else:
            lead = score_of(record) - max(map(score_of, self.review(position, others)))
        detail = f"{record['move']} leads by {lead:+.1f}"
        require(lead >= needed, f'"{opinion.words}"', detail, Kind.DISPUTED)
