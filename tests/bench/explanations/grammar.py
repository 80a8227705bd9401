"""Turns templates into regular expressions, and English into a `Sentence`."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from faults import Fault, Kind, require
from line import Line
from rules import Grid, side_names
from sentence import Sentence, Topic

SQUARE = r"[a-j]\d+"
SIDE = r"Black|White|Bad|Good|X|O"


def amount(group: str, noun: str) -> str:
    return rf"(?P<{group}>\d+|no) {noun}s?"


BLANKS = {
    "move": rf"(?P<move>{SQUARE})",
    "subject": rf"(?:After )?(?P<move>{SQUARE})(?:(?P<between>(?:(?:, | and ){SQUARE})*)"
    rf", (?P<actor>{SIDE})’s (?P<act>{SQUARE}))?",
    "side": rf"(?P<side>{SIDE})",
    "rival": rf"(?P<rival>{SIDE})",
    "key": rf"(?P<key>{SQUARE})",
    "square": rf"(?P<square>{SQUARE})",
    "list": rf"(?P<listed>{SQUARE}(?:(?:, | and ){SQUARE})*)",
    "when": r"(?P<when>at once|\d+ moves? later)",
    "then": r"(?P<then>on the next turn|after the reply|\d+ moves? later)",
    "count": r"(?P<count>\d+)",
    "otherCount": r"(?P<other_count>\d+)",
    "discs": amount("count", "(?:disc|piece)"),
    "safeMoves": amount("count", "safe move"),
    "newMoves": amount("count", "new move"),
    "moves": amount("other_count", "move"),
    "frontierDiscs": amount("other_count", "frontier (?:disc|piece)"),
    "emptySquares": amount("other_count", "empty square"),
}
WORDS = {"no": 0, "on the next turn": 0, "after the reply": 1, "at once": 1}

Check = Callable[[Sentence], None]


@dataclass(frozen=True)
class Pattern:
    name: str
    expression: re.Pattern[str]
    check: Check


Reading = tuple[Pattern, dict[str, str]]
PATTERNS: list[Pattern] = []


def compile_template(template: str) -> re.Pattern[str]:
    parts = re.split(r"\{(\w+)\}", template)
    texts, blanks = parts[::2], parts[1::2]
    expression = re.escape(texts[0])
    for index, blank in enumerate(blanks):
        expression += f"(?P={blank})" if blank in blanks[:index] else BLANKS[blank]
        expression += re.escape(texts[index + 1])
    return re.compile(expression)


def add_pattern(name: str, template: str, check: Check) -> None:
    PATTERNS.append(Pattern(name, compile_template(template), check))


def claim(template: str) -> Callable[[Check], Check]:
    """Makes a function the check of the sentences that fit the template."""

    def register(check: Check) -> Check:
        add_pattern(check.__name__, template, check)
        return check

    return register


def read(text: str) -> Reading:
    for pattern in PATTERNS:
        if match := pattern.expression.fullmatch(text):
            groups = match.groupdict().items()
            return pattern, {name: words for name, words in groups if words is not None}
    raise Fault(Kind.UNPARSED, "no template fits", text)


def number(words: str) -> int:
    return WORDS[words] if words in WORDS else int(re.findall(r"\d+", words)[0])


def squares(grid: Grid, words: str) -> int:
    names = re.findall(SQUARE, words)
    require(
        len(set(names) & set(grid.squares)) == len(names), "a square is repeated or off the board"
    )
    return grid.mask(" ".join(names))


def favoured_side(readings: list[Reading], line: Line) -> int:
    """The side that {side} stands for in all the sentences: the mover, if none is named."""
    names = side_names(line.root)
    sides = set()
    for _, blanks in readings:
        for blank in blanks.keys() & {"side", "actor", "rival"}:
            require(blanks[blank] in names, "no such side in this game")
            sides.add(names.index(blanks[blank]) ^ (blank == "rival"))
    require(len(sides) < 2, "the sides are mixed up")
    return sides.pop() if sides else line[0].side


def bind(
    blanks: dict[str, str], lines: list[Line], marked: int, topic: Topic, side: int
) -> Sentence:
    grid = lines[0].root.grid
    move = squares(grid, blanks["move"])
    line, other_line = lines if lines[0][0].square == move else lines[::-1]
    require(line[0].square == move, "the move begins neither line")
    values = {name: squares(grid, blanks.get(name, "")) for name in ("key", "square", "listed")}
    for name in ("when", "then", "count", "other_count"):
        values[name] = number(blanks.get(name, "0"))
    sentence = Sentence(line, other_line, marked, topic, side, **values)
    if "act" in blanks:
        between = [squares(grid, name) for name in re.findall(SQUARE, blanks["between"])]
        played = [ply.square for ply in line.plies[1 : len(between) + 1]]
        require(between == played, "other moves come between")
        sentence.subject_number = len(between) + 1
        topic.move = sentence.plays(side, squares(grid, blanks["act"]), sentence.subject_number)
    return sentence
