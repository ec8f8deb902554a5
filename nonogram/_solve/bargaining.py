"""Finds a solution by letting rows and columns bargain over the cells on which they disagree.

Each line always holds one whole placement: its heaviest. A slot weighs more if the crossing line
inks it, and also carries a price. Every round of a dispute moves that price towards giving in, on
both sides, until one of them does. When no dispute is left, the placements are a solution.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import frexp, prod
from operator import itemgetter
from random import Random

from nonogram._line.bits import offsets
from nonogram._model.cell import EMPTY
from nonogram._solve.beliefs import Beliefs
from nonogram._solve.findings import Findings
from nonogram._solve.propagation import Lines, State
from nonogram._solve.shading import Shades
from nonogram._solve.trellis import Node, Trellises, heaviest, shortlist
from nonogram._task import SLICE, Task

# Weights and prices are in units of what agreeing with the crossing line is worth.
_LEAST_STEP, _STEP_RANGE = 0.08, 0.13  # by which a line moves its own price in a dispute
_PRESSURE = 1.15  # it moves the other line's price by a little more
_NEIGHBOUR = 0.08  # the worth of matching a cell in the next line, in a picture of solid shapes
_ROUNDS_PER_FADE = 20
_FADE, _FADE_IF_SOLID = 0.2, 0.11  # the share of each price that is then forgotten
_TRUST, _LEAN, _PRICE_NOISE = 0.1, 0.06, 0.03  # the three parts of an opening price
_MANY_NODES, _MARGIN = 600, 6  # a line with more chooses among placements so near to the heaviest
_CHOICES_PER_SHORTLIST = 10


class _Party:
    """One line. Its lists and masks are by slot, but `held` is by place in `open`."""

    beside: list[list[float]]  # the weights of the lines on either side
    nodes: list[Node]  # the placements that it chooses from
    pick: Callable[[list[float]], Sequence[float]]  # the open slots' weights

    def __init__(self, line: int, slots: int, open_slots: list[int], certain: int) -> None:
        self.line = line
        self.open = open_slots
        self.pick = itemgetter(*open_slots, EMPTY)  # a spare, since one item would not be a tuple
        self.weights = [-0.5] * slots
        self.prices = [0.0] * slots
        self.inked = certain
        self.held = self.disputed = 0
        self.choices = self.fades = 0  # how many it has been through


class Bargaining:
    """Bargains a turn at a time. It finds, but never proves."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._lines = findings.lines
        self._chance = Random(0)
        self._parties: list[_Party] = []
        self._turns: list[_Party] = []  # the open lines, in the order that they speak
        self._trellises = Trellises(findings.lines)
        self._state: State = []
        self._likeness = 0.0
        self._rounds = 0
        # No method: the progress would then hold the findings, which hold the progress.
        self.shades = partial(_shades, self._lines, self._parties)

    def begin(self, beliefs: Beliefs) -> Task[None]:
        """Starts from what is proved, with opening prices from beliefs that have settled on it."""
        lines, chance = self._lines, self._chance
        self._state = state = self._findings.proved.copy()
        self._likeness, self._trellises = beliefs.likeness, beliefs.trellises.copy()
        parties = []
        for line, slots in enumerate(state):
            undecided = lines.open_inks(slots)
            certain = (slots ^ undecided) >> lines.stride << lines.stride
            parties.append(_Party(line, lines.shifts.stop, offsets(undecided), certain))
            yield from lines.meter.spend(3 + undecided.bit_count() // 5)
        for side in parties[: lines.height], parties[lines.height :]:
            for place, party in enumerate(side):
                beside = (n for n in (place - 1, place + 1) if 0 <= n < len(side))
                party.beside = [side[n].weights for n in beside]
        for row in parties[: lines.height]:
            self._set_prices(row, parties, beliefs.heard)
            yield from lines.meter.spend(2 * len(row.open))
        for party in parties:
            self._set_weights(party)
            yield from lines.meter.spend(party.inked.bit_count() + len(party.open) // 5)
        self._parties[:], self._rounds = parties, 0
        self._turns = sorted((one for one in parties if one.open), key=lambda _: chance.random())

    def _set_prices(self, row: _Party, parties: list[_Party], heard: list[list[float]]) -> None:
        """Both lines start on what is believed, each leaning to what it heard from the other."""
        lines, random = self._lines, self._chance.random
        for slot in row.open:
            cell = slot % lines.stride
            column, across = parties[lines.height + cell], slot - cell + row.line
            by_column, by_row = heard[row.line][slot], heard[column.line][across]
            belief = 0.5 - 1 / (1 + by_column * by_row)
            both = _TRUST * belief + _PRICE_NOISE * (random() - 0.5)
            lean = _LEAN * _doublings(by_column / by_row)
            row.prices[slot], column.prices[across] = both + lean, both - lean
            if belief > 0:
                row.inked |= 1 << slot
                column.inked |= 1 << across

    def _set_weights(self, party: _Party) -> None:
        for place, slot in enumerate(party.open):
            party.weights[slot] += party.prices[slot]
            party.held |= (party.inked >> slot & 1) << place
        for slot in offsets(party.inked):
            _tell(party, slot, 1.0, _NEIGHBOUR * self._likeness)

    def run(self, budget: int) -> Task[None]:
        """Goes on until no dispute is left or the budget is spent."""
        meter = self._lines.meter
        end = meter.work + budget
        while meter.work < end:
            fades = self._rounds // _ROUNDS_PER_FADE
            for party in self._turns:
                if party.disputed or not self._rounds:
                    if party.fades < fades:
                        self._fade(party, fades)
                    self._move_prices(party)
                    self._choose(party)
                    if meter.ticks > SLICE:
                        yield meter.take()
            self._rounds += 1
            meter.ticks += len(self._turns) // 16
            if not any(party.disputed for party in self._turns):
                yield from self._findings.add_state(self._agreed())
                return

    def _move_prices(self, party: _Party) -> None:
        parties, random, stride = self._parties, self._chance.random, self._lines.stride
        first, position = self._lines.crossing(party.line)
        disputed = party.disputed
        while disputed:
            slot = disputed.bit_length() - 1
            disputed ^= 1 << slot
            cell = slot % stride
            other, across = parties[first + cell], slot - cell + position
            step = _LEAST_STEP + _STEP_RANGE * random()
            if party.inked >> slot & 1:
                step = -step
            party.weights[slot] += step
            party.prices[slot] += step
            other.weights[across] -= _PRESSURE * step
            other.prices[across] -= _PRESSURE * step

    def _choose(self, party: _Party) -> None:
        """Takes the line's heaviest placement, and tells the crossing lines what has changed."""
        lines, weights = self._lines, party.pick(party.weights)
        if party.choices % _CHOICES_PER_SHORTLIST == 0:
            party.nodes = self._trellises.of(party.line, self._state[party.line]).nodes
            if len(party.nodes) > _MANY_NODES:
                lines.meter.ticks += len(party.nodes) // 2
                party.nodes = shortlist(party.nodes, weights, _MARGIN)
        party.choices += 1
        held = heaviest(party.nodes, weights)
        moved, party.held = held ^ party.held, held
        lines.meter.ticks += 4 + len(party.nodes) // 10 + 2 * moved.bit_count()
        if moved:
            first, position = lines.crossing(party.line)
            nearby = _NEIGHBOUR * self._likeness
            for place in offsets(moved):
                slot = party.open[place]
                cell = slot % lines.stride
                other, across = self._parties[first + cell], slot - cell + position
                party.inked ^= 1 << slot
                party.disputed ^= 1 << slot
                other.disputed ^= 1 << across
                _tell(other, across, 1.0 if held >> place & 1 else -1.0, nearby)

    def _fade(self, party: _Party, fades: int) -> None:
        """Old disputes must be forgotten, or their prices would outweigh agreement.

        A line that was at peace catches up on the fades that it missed.
        """
        kept = 1 - _FADE - (_FADE_IF_SOLID - _FADE) * self._likeness
        share = 1 - prod([kept] * (fades - party.fades))
        weights, prices, party.fades = party.weights, party.prices, fades
        for slot in party.open:
            forgotten = share * prices[slot]
            weights[slot] -= forgotten
            prices[slot] -= forgotten
        self._lines.meter.ticks += 1 + len(party.open) // 8

    def _agreed(self) -> State:
        lines, state = self._lines, []
        for party, length in zip(self._parties, lines.lengths, strict=True):
            state.append(party.inked | (1 << length) - 1 - sum(lines.masks(party.inked)))
        return state


def _shades(lines: Lines, parties: list[_Party], row: int) -> Shades:
    """Sure where a row and a column agree, and even where they do not."""
    shades = [(EMPTY, 0.0)] * lines.width
    for slots, chance in (parties[row].inked, 1.0), (parties[row].disputed, 0.5):
        for ink, column in lines.slots(slots):
            shades[column] = ink, chance
    return shades


def _tell(party: _Party, slot: int, change: float, nearby: float) -> None:
    """The crossing line has inked a slot (1) or left it (-1). The lines beside it listen too."""
    party.weights[slot] += change
    if nearby:
        change *= nearby
        for weights in party.beside:
            weights[slot - 1] += change
            weights[slot] += change
            weights[slot + 1] += change


def _doublings(ratio: float) -> float:
    """About log2, which itself may round differently on another platform."""
    mantissa, exponent = frexp(ratio)
    return exponent + 2 * mantissa - 2
