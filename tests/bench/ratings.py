#!/usr/bin/env python3
"""Measures how accuracy rises with the rating of real players.

Tournament records give no ratings, so they are fitted to the results of the games that are not
judged. Each side of a judged game is one point, if its player has enough of those other games.
"""

import argparse
import json
import math
import random
import statistics
import subprocess
from collections import Counter, defaultdict
from typing import Any

JUDGED_GAMES = 200
FEWEST_RATED_GAMES = 10
# Draws a player with few games toward the mean.
PRIOR = 0.3

Record = dict[str, Any]


def run(cli: str, arguments: list[str], text: str = "") -> list[Record]:
    done = subprocess.run(
        [cli, *arguments, "--json"], input=text, capture_output=True, text=True, check=True
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


def fit_ratings(games: list[Record], counts: Counter[str]) -> dict[str, float]:
    """By the Bradley-Terry model."""
    ratings: dict[str, float] = defaultdict(float)
    for _ in range(300):
        surplus: dict[str, float] = defaultdict(float)
        for game in games:
            black, white = game["black_name"], game["white_name"]
            points = (game["black"] > game["white"]) + (game["black"] == game["white"]) / 2
            error = points - 1 / (1 + math.exp(ratings[white] - ratings[black]))
            surplus[black] += error
            surplus[white] -= error
        for player, error in surplus.items():
            ratings[player] += (error - PRIOR * ratings[player]) / (counts[player] / 3 + PRIOR)
    return ratings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="flipside-cli")
    parser.add_argument("games", help="a file of tournament games")
    options = parser.parse_args()
    games = run(options.cli, ["replay", options.games])
    random.Random(1).shuffle(games)
    judged, rated = games[:JUDGED_GAMES], games[JUDGED_GAMES:]
    counts = Counter(game[name] for game in rated for name in ("black_name", "white_name"))
    ratings = fit_ratings(rated, counts)

    transcripts = "\n".join("".join(game["moves"]) for game in judged)
    points = []
    for side in run(options.cli, ["review", "--all", "--summary", "--depth", "12", "-"], transcripts):
        player = judged[side["game_number"] - 1][side["side"] + "_name"]
        if counts[player] >= FEWEST_RATED_GAMES:
            points.append((ratings[player], side["accuracy"]))
    points.sort()
    print(f"Correlation over {len(points)} sides: {statistics.correlation(*zip(*points)):.2f}")
    for quarter in range(4):
        part = points[quarter * len(points) // 4 : (quarter + 1) * len(points) // 4]
        print(f"Quarter {quarter + 1} by rating: {statistics.mean(point[1] for point in part):.0f}%")


if __name__ == "__main__":
    main()
