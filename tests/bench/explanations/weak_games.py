"""Seeded games between careless players, for the games of which there are no records."""

from random import Random

from rules import each, start

GREEDY_SHARE = 0.3


def weak_game(game: str, random: Random) -> list[str]:
    position, moves = start(game), []
    while not position.is_over():
        side = position.mover
        choice = list(each(position.moves(side)))
        move = random.choice(choice)
        if random.random() < GREEDY_SHARE:
            move = max(choice, key=lambda square: position.flips(side, square).bit_count())
        moves.append(position.grid.names[move])
        position = position.play(side, move)
    return moves
