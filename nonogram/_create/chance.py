"""Random choices that are the same for a seed on every platform and Python version."""

import random
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Built on `random()` alone, the only method whose sequence Python promises to keep."""

    def __init__(self, seed: str) -> None:
        source = random.Random()
        source.seed(seed, version=2)
        self._fraction = source.random

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + int(self._fraction() * (high - low + 1))

    def percent(self, odds: int) -> bool:
        return self.between(1, 100) <= odds

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]
