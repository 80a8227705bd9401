"""Falsifies sound explanations, to show that the checker can fail."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

from explanation import Explanation, check, sentences_of
from grammar import SIDE, SQUARE
from rules import Position, each, side_names
from verdicts import is_verdict

WORD = re.compile(rf"\b(?:(?P<square>{SQUARE})|(?P<count>\d+)|(?P<side>{SIDE})(?!-))\b")


def near_miss(word: re.Match[str], position: Position, random: Random) -> str:
    """The next square or corner, a count that is off by one, or the other side."""
    if word["count"]:
        return str(abs(int(word[0]) + random.choice((-1, 1))))
    if word["side"]:
        return next(name for name in side_names(position) if name != word[0])
    grid = position.grid
    square = grid.squares[word[0]]
    others = grid.corners & ~square if square & grid.corners else grid.around(square)
    return grid.names[random.choice(list(each(others)))]


def corrupt(explanation: Explanation, random: Random) -> tuple[str, Explanation]:
    """Changes one word, and says of what sort. The verdict is too easy, and is left out."""
    record, position = explanation.record, explanation.position
    text = " ".join(s for s in sentences_of(record["text"]) if not is_verdict(s, record, position))
    word = random.choice(list(WORD.finditer(text)))
    text = text[: word.start()] + near_miss(word, position, random) + text[word.end() :]
    return str(word.lastgroup), replace(explanation, record=record | {"text": text})


def self_check(sound: list[Explanation], seed: int) -> None:
    random = Random(seed)
    made: Counter[str] = Counter()
    caught: Counter[str] = Counter()
    print("\nCorrupted texts that passed")
    for explanation in sound:
        sort, corrupted = corrupt(explanation, random)
        made.update((sort, "all"))
        if check(corrupted).faults:
            caught.update((sort, "all"))
        else:
            print(f"  was: {explanation.record['text']}\n  now: {corrupted.record['text']}")
    print("\nCorrupted texts caught")
    for sort, count in sorted(made.items()):
        print(f"  {sort:7}{caught[sort]:5} of {count}, {caught[sort] / count:.1%}")
