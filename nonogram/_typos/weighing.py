"""Weighs rival clues against each other where line logic is too weak to refute them.

This is belief propagation, like the solver's, except that a line is not held to one clue: it speaks
for a blend of its rivals, each in proportion to how well it suits what the crossing lines believe.
The weights only order the rivals. They prove nothing.
"""

from collections.abc import Mapping
from itertools import accumulate
from math import log, sqrt
from operator import mul, truediv

from nonogram._model.clue import Clue, clue_of, filled_count, fits, gaps, span
from nonogram._model.puzzle import Puzzle
from nonogram._task import Meter, Task

LONGEST_LINE = 100  # beyond this, a product of useful odds would not stay within a float
_SUREST = 1e3  # odds are clamped, so that a line can still be talked out of a mistake
_STRENGTH, _STRONGEST = 1.5, 0.4  # of the diagonal discount, which `beliefs.py` explains
_SLACK = 1e-9
_GOLDEN = 0.618


class Scales:
    """For each line, ink and cell, the odds of that ink against empty by the crossing line."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._height, self._inks = puzzle.height, range(puzzle.ink_count)
        lengths = list(map(puzzle.length, puzzle.lines()))
        self._heard = [[[1.0] * length for _ in self._inks] for length in lengths]
        self._discounts = [[[1.0] * (length + 2) for _ in self._inks] for length in lengths]
        self._strength = _strength(puzzle)
        self._surest = min(_SUREST, float(2 ** (800 // max(lengths) - 3)))
        self._meter = Meter()
        # Steps of the golden ratio keep neighbours apart, and mix the rows with the columns.
        self.turns = sorted(range(len(lengths)), key=lambda line: line * _GOLDEN % 1)

    def listen(self, line: int) -> "Hearing":
        """What the line was told, discounted by the lines beside it."""
        odds = self._heard[line]
        edges = 0, self._height, len(self._heard)
        for beside, edge in ((line - 1, line), (line + 1, line + 1)):
            if edge not in edges:
                odds = [
                    list(map(mul, told, map(mul, discounts, discounts[2:])))
                    for told, discounts in zip(odds, self._discounts[beside], strict=True)
                ]
        return Hearing(odds, self._meter)

    def speak(self, line: int, hearing: "Hearing", blend: Mapping[Clue, float]) -> Task[None]:
        """Passes on each cell's odds under the blend of clues, less what the line was told."""
        blend = {clue: share for clue, share in blend.items() if share and hearing.fits(clue)}
        if not blend:
            return
        chances = hearing.chances(blend)
        empty = [1 + _SLACK - sum(inked) for inked in zip(*chances, strict=True)]
        height, heard, discounts = self._height, self._heard, self._discounts
        least, most, strength = 1 / self._surest, self._surest, self._strength
        first, across = (height, line) if line < height else (0, line - height)
        for ink in self._inks:
            own = discounts[line][ink]
            cells = zip(chances[ink], empty, hearing.odds[ink], strict=True)
            for cell, (chance, blank, told) in enumerate(cells):
                listener = heard[first + cell][ink]
                said = (chance + _SLACK) / (blank * told)
                said = most if said > most else least if said < least else said
                # A geometric mean, three parts new to one part old, damps oscillation.
                listener[across] = sqrt(said * sqrt(said * listener[across]))
                own[cell + 1] = discounts[first + cell][ink][across + 1] = 1 - strength * chance
        yield from self._meter.spend(10 + len(empty) * len(chances))


class Hearing:
    """One line's odds. A placement weighs the product of the odds of the cells that it inks."""

    def __init__(self, odds: list[list[float]], meter: Meter) -> None:
        self.odds, self._meter = odds, meter
        self._length = len(odds[0])
        self._products = [list(accumulate(told, mul, initial=1.0)) for told in odds]

    def fits(self, clue: Clue) -> bool:
        return fits(clue, self._length)

    def weight(self, clue: Clue) -> float:
        """The weight of all of the clue's placements."""
        totals = [float(self.fits(clue))] * (self._length + 1)
        for _, weights in self._blocks(clue):
            totals = list(accumulate(map(mul, weights, totals)))
        return totals[-1]

    def agreement(self, clue: Clue) -> float:
        """The log of the chance that the crossing lines would give the line this clue."""
        anything = sum([log(1 + sum(odds)) for odds in zip(*self.odds, strict=True)])
        return log(self.weight(clue) + 1e-300) - anything

    def favourite(self) -> Clue:
        """The clue that the crossing lines would spell, each by its likeliest value."""
        cells = zip([1.0] * self._length, *self.odds, strict=True)
        return clue_of(odds.index(max(odds)) for odds in cells)

    def chances(self, blend: Mapping[Clue, float]) -> list[list[float]]:
        """For each ink and cell, how likely it is. Each clue has its share of the blend."""
        edges = [[0.0] * (self._length + 1) for _ in self.odds]  # the change from cell to cell
        whole = sum(blend.values())
        for clue, share in blend.items():
            blocks, totals, forwards = self._blocks(clue), [1.0] * (self._length + 1), []
            for _, weights in blocks:
                forwards.append(list(map(mul, weights, totals)))
                totals = list(accumulate(forwards[-1]))
            later = [share / whole / totals[-1]] * len(totals)
            for (size, ink), (first, weights), earlier in zip(
                clue[::-1], blocks[::-1], forwards[::-1], strict=False
            ):
                changes = edges[ink - 1]
                for start, chance in enumerate(map(mul, earlier, later), first):
                    changes[start] += chance
                    changes[start + size] -= chance
                later = list(accumulate(list(map(mul, weights, later))[::-1]))[::-1]
                self._meter.ticks += 3 + len(later) // 3
        return [list(accumulate(changes[:-1])) for changes in edges]

    def _blocks(self, clue: Clue) -> list[tuple[int, list[float]]]:
        """Each block's first start, and its weight there and at each start after it."""
        room, start, blocks = self._length + 1 - span(clue), 0, []
        for (size, ink), gap in zip(clue, gaps(clue), strict=True) if room > 0 else ():
            start += gap
            products = self._products[ink - 1]
            ends = products[start + size : start + size + room]
            blocks.append((start, list(map(truediv, ends, products[start:]))))
            start += size
        self._meter.ticks += 4 + len(blocks) * (2 + room // 8)
        return blocks


def _strength(puzzle: Puzzle) -> float:
    inked = filled_count(*puzzle.rows)
    empty = puzzle.height * puzzle.width - inked
    strength = _STRENGTH
    for clues in (puzzle.rows, puzzle.columns):
        runs = sum(map(len, clues))
        strength *= max(0, 1 - runs / max(1, inked) - runs / max(1, empty))
    return min(strength, _STRONGEST)
