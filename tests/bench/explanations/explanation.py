"""Checks one reviewed move: its fields, and then each sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import claims  # noqa: F401 (registers the templates)
from cli import Record
from definitions import corner_beside
from faults import Fault, require, shown
from grammar import bind, favoured_side, read, squares
from line import Line
from rules import Position, start
from sentence import Opinion, Topic
from verdicts import is_verdict


@dataclass(frozen=True)
class Explanation:
    moves: list[str]
    position: Position
    record: Record


@dataclass
class Outcome:
    sentences: list[str] = field(default_factory=list)
    # Each fault, after the kind of sentence that has it.
    faults: list[tuple[str, Fault]] = field(default_factory=list)
    opinions: list[Opinion] = field(default_factory=list)


def explanations_in(game: str, records: list[Record]) -> Iterator[Explanation]:
    """The moves that have an idea, in the review of one game."""
    moves = [record["move"] for record in records]
    for ply, record in zip(Line(start(game), moves).plies, records, strict=True):
        if record["idea"]:
            yield Explanation(moves[: ply.number], ply.before, record)


def sentences_of(text: str) -> list[str]:
    return re.split(r"(?<=[.]) ", text)


def check_fields(record: Record, lines: list[Line]) -> None:
    root, played = lines[0].root, lines[0][0]
    require(record["line"][0] == record["move"], "line does not begin with the move")
    require(record["better_line"][0] == record["best"], "better_line does not begin with best")
    require(record["squares"], "squares is empty")
    if record["idea"] == "gives-corner":
        worse, better = (line.end.discs[1 - played.side] & root.grid.corners for line in lines)
        shown(worse & ~better, "no corner falls in line alone")
    if record["idea"] in ("x-square", "c-square"):
        require(corner_beside(root.grid, played.square) & root.empty, "the corner is not empty")


def check(explanation: Explanation) -> Outcome:
    """Stops at the first false sentence, since the next one builds on it."""
    record, position, outcome = explanation.record, explanation.position, Outcome()
    name, topic = "fields", Topic()
    try:
        lines = [Line(position, record[key]) for key in ("line", "better_line")]
        marked = squares(position.grid, " ".join(record["squares"]))
        check_fields(record, lines)
        name = "text"
        texts = sentences_of(record["text"])
        readings = [read(text) for text in texts if not is_verdict(text, record, position)]
        outcome.sentences = [pattern.name for pattern, _ in readings]
        require(readings, "there is an idea, but no sentence on it")
        side = favoured_side(readings, lines[0])
        spoken_of = {blanks["move"] for _, blanks in readings}
        require(len(spoken_of) == len(readings), "both sentences speak of one move")
        for pattern, blanks in readings:
            name = pattern.name
            sentence = bind(blanks, lines, marked, topic, side)
            pattern.check(sentence)
            outcome.faults += [(name, doubt) for doubt in sentence.doubts]
    except Fault as fault:
        outcome.faults.append((name, fault))
    outcome.opinions = topic.opinions
    return outcome
