"""The check of each kind of sentence, beside its template. Importing a family registers it."""

from . import access, corners, edges, frontier, mobility, regions, sacrifices, tallies, tictactoe, ywf

__all__ = "access corners edges frontier mobility regions sacrifices tallies tictactoe ywf".split()
