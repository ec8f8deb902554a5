"""A puzzle for tests that need the solver to be busy."""

import random

from nonogram._model.palette import PLAIN
from nonogram._model.puzzle import puzzle_of


def endless_puzzle(side=80):
    """Sparse noise, which no known solver finishes at this size."""
    noise = random.Random(1)
    picture = tuple(tuple(int(noise.random() < 0.3) for _ in range(side)) for _ in range(side))
    return puzzle_of(picture, PLAIN)
