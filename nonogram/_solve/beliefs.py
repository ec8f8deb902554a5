"""Belief propagation: rows and columns tell each other the odds of the cells that they share."""

from random import Random
from typing import TypeAlias

from nonogram._model.cell import EMPTY
from nonogram._solve.meter import SLICE
from nonogram._solve.outcome import Odds
from nonogram._solve.propagation import Lines, State, bits_of
from nonogram._solve.trellis import Trellis
from nonogram._task import Task

_SUREST = 1e4  # odds are clamped, so that a line can still be talked out of a mistake
_SLACK = 1e-13  # keeps a chance that has rounded to 0 or 1 from giving odds of 0 or infinity

# The odds that a value is right, with its row, column and value.
Guess: TypeAlias = tuple[float, int, int, int]


class Beliefs:
    """For each line and slot, the odds of that ink against empty according to the crossing line.

    Only arithmetic that IEEE 754 rounds exactly is used, so every platform gets the same numbers.
    """

    def __init__(self, lines: Lines, chance: Random) -> None:
        self._lines = lines
        self._chance = chance
        self._heard: list[list[float]] = []
        self._trellises: dict[int, Trellis] = {}

    def shake(self, state: State, noise: float) -> Task[None]:
        """Forgets what was heard about the open cells, and starts them at random odds."""
        lines, random = self._lines, self._chance.random
        for line, slots in enumerate(state):
            if line == len(self._heard):
                self._heard.append([1.0] * lines.shifts.stop)
            heard, undecided = self._heard[line], bits_of(lines.open_inks(slots))
            for slot in undecided:
                heard[slot] = (1 + noise * random()) / (1 + noise * random())
            yield from lines.meter.spend(2 + len(undecided) // 3 + len(heard) // 100)

    def sweep(self, state: State) -> Task[None]:
        """Lets every open line speak once, in a random order, which damps oscillation."""
        lines, random = self._lines, self._chance.random
        meter = lines.meter
        for line in sorted(lines.open_lines(state), key=lambda _: random()):
            trellis = self._trellises.get(line)
            if trellis is None or trellis.slots != state[line]:
                trellis = self._trellises[line] = Trellis(lines, line, state[line])
                meter.ticks += 15 + len(trellis.nodes) // 2
            (self._speak_plain if lines.inks == 1 else self._speak)(line, trellis)
            meter.ticks += 5 + (len(trellis.nodes) + len(trellis.open)) // 3
            if meter.ticks > SLICE:
                yield meter.take()

    def _speak(self, line: int, trellis: Trellis) -> None:
        """Passes on each cell's odds, less what the crossing line itself said."""
        lines, heard = self._lines, self._heard
        first, position = lines.crossing(line)
        odds = list(map(heard[line].__getitem__, trellis.open))
        chances = trellis.chances(odds)
        cells = [slot % lines.stride for slot in trellis.open]
        empty = [1 + _SLACK] * lines.stride
        for cell, chance in zip(cells, chances, strict=False):
            if trellis.slots >> cell & 1:  # a cell that cannot be empty compares its inks with 1
                empty[cell] -= chance
        for slot, cell, chance, told in zip(trellis.open, cells, chances, odds, strict=False):
            said = (chance + _SLACK) / (empty[cell] * told)
            heard[first + cell][slot - cell + position] = min(max(said, 1 / _SUREST), _SUREST)

    def _speak_plain(self, line: int, trellis: Trellis) -> None:
        """As `_speak`, in a third of the time, where a cell is empty whenever it is not inked."""
        heard, stride = self._heard, self._lines.stride
        first, position = self._lines.crossing(line)
        first, position = first - stride, position + stride
        own = heard[line]
        odds = [own[slot] for slot in trellis.open]
        slack, whole, least, most = _SLACK, 1 + _SLACK, 1 / _SUREST, _SUREST
        for slot, chance, told in zip(trellis.open, trellis.chances(odds), odds, strict=False):
            said = (chance + slack) / ((whole - chance) * told)
            heard[first + slot][position] = most if said > most else least if said < least else said

    def _weights(self, state: State, row: int) -> dict[int, list[tuple[float, int]]]:
        """For each open cell of a row, the weight of each value that it may take."""
        lines, heard, slots = self._lines, self._heard, state[row]
        weights: dict[int, list[tuple[float, int]]] = {}
        for slot in bits_of(lines.open_inks(slots)):
            ink, column = divmod(slot, lines.stride)
            if column not in weights:
                weights[column] = [(1.0, EMPTY)] if slots >> column & 1 else []
            weight = heard[row][slot] * heard[lines.height + column][slot - column + row]
            weights[column].append((weight, ink))
        return weights

    def guesses(self, state: State, row: int) -> list[Guess]:
        """The likeliest value of each open cell of a row, with its odds against the runner-up."""
        lines, heard = self._lines, self._heard
        guesses = []
        if lines.inks == 1:
            own, stride, height = heard[row], lines.stride, lines.height
            for column in bits_of(lines.open_mask(state[row])):
                odds = own[stride + column] * heard[height + column][stride + row]
                guesses.append((odds, row, column, 1) if odds > 1 else (1 / odds, row, column, 0))
        else:
            for column, weights in self._weights(state, row).items():
                weights.sort()
                guesses.append((weights[-1][0] / weights[-2][0], row, column, weights[-1][1]))
        return guesses

    def odds(self, state: State) -> Odds | None:
        """Each cell's likeliest ink and its chance. What the state has decided counts as sure."""
        if len(self._heard) < len(state):
            return None
        rows = []
        for row in range(self._lines.height):
            cells = self._lines.row(state[row])
            odds = [(cell.bit_length() - 1, 1.0 if cell > 1 else 0.0) for cell in cells]
            for column, weights in self._weights(state, row).items():
                weight, ink = max(pair for pair in weights if pair[1] != EMPTY)
                odds[column] = ink, weight / sum(weight for weight, _ in weights)
            rows.append(odds)
        return rows
