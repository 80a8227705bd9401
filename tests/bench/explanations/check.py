#!/usr/bin/env python3
"""Checks every statement of the coach's explanations, with no code of the coach's.

The words are read as a player would read them, and tested on the position and the two lines.
Tactics are proven by exhaustive search, and judgements are put to the engine. The status is 1 on
any failure.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from random import Random

from cli import Cli, Record, records_of
from corruption import self_check
from engine import Engine
from explanation import check, explanations_in
from faults import Fault
from report import Report
from weak_games import weak_game


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("cli", type=Path, help="the path of flipside-cli")
    add("files", type=Path, nargs="*", help="games, or the saved output of a review as .jsonl")
    add("--game", default="reversi", help="as in flipside-cli")
    add("--first", type=int, default=0, help="the first game to take from each file, from 0")
    add("--games", type=int, help="how many to take from each file")
    add("--weak", type=int, default=0, help="how many weak games to add")
    add("--seed", type=int, default=1, help="for weak games and corruption")
    add("--depth", type=int, help="of the review and of the second opinions")
    add("--tolerance", type=float, default=2, help="discs by which a judgement may be out (2)")
    add("--no-engine", action="store_true", help="ask for no second opinions")
    add("--cache", type=Path, help="a folder that keeps the answers of each build")
    add("--examples", type=int, help="the most failures to print of each sort")
    add(
        "--corrupt",
        action="store_true",
        help="also falsify each sound text, and count those caught",
    )
    return parser.parse_intermixed_args()


def reviews(cli: Cli, options: argparse.Namespace) -> Iterator[list[Record]]:
    random = Random(options.seed)
    games = [weak_game(options.game, random) for _ in range(options.weak)]
    for path in options.files:
        if path.suffix == ".jsonl":
            saved = groupby(
                records_of(path.read_text(encoding="utf-8")), lambda r: r.get("game_number")
            )
            yield from [list(records) for _, records in saved][options.first :][: options.games]
        else:
            games += cli.games_in(options.game, path)[options.first :][: options.games]
    for moves in games:
        yield cli.review(options.game, [" ".join(moves)], options.depth)


def main() -> int:
    options = parse_options()
    cli, report = Cli(options.cli, options.cache), Report()
    engine = Engine(cli, options.game, options.depth, options.tolerance)
    for records in reviews(cli, options):
        for explanation in explanations_in(options.game, records):
            outcome = check(explanation)
            for opinion in [] if options.no_engine else outcome.opinions:
                try:
                    engine.confirm(opinion)
                except Fault as fault:
                    outcome.faults.append((outcome.sentences[0], fault))
            report.add(explanation, outcome)
    report.print_failures(options.examples)
    report.print_totals()
    if options.corrupt:
        self_check(report.sound, options.seed)
    return 1 if report.failures or not report.count else 0


if __name__ == "__main__":
    sys.exit(main())
