"""The chance of each cell of one line, by weighted counting over all the line's placements."""

from itertools import accumulate
from math import sqrt
from operator import mul

from nonogram._line.bits import offsets
from nonogram._line.exact import possible_starts
from nonogram._model.cell import EMPTY
from nonogram._solve.propagation import Lines

_TINY, _HUGE = 1e-250, 1e250  # within these a float keeps its precision


class Trellis:
    """The starts left to a line's blocks, linked so that every path is one placement.

    A placement weighs the product of the odds of the open slots that it inks. Each node keeps a
    running total: the weight of all ways to place the blocks so far, with its own block starting
    at the node or earlier, and nothing but empty cells from there to where the node's block ends.
    """

    def __init__(self, lines: Lines, line: int, slots: int) -> None:
        clue, masks, stride = lines.clues[line], lines.masks(slots), lines.stride
        self.slots = slots
        undecided = lines.open_inks(slots)
        self.open = offsets(undecided)  # the slots of inks that are possible but not certain
        # A node is: the total that it builds on, the range of `open` that its block covers, and
        # whether it adds to the previous node's total. Total 0 is a constant 1.
        self.nodes: list[tuple[int, int, int, bool]] = []
        nodes, filled = self.nodes, ~masks[EMPTY]
        earlier = base = 0  # the previous block's starts, and the nodes before its first
        previous_size = 0
        all_starts = possible_starts(clue, masks, lines.lengths[line]) or ()
        for (size, ink), gap, starts in zip(clue, lines.gaps[line], all_starts, strict=True):
            if not starts & starts - 1:  # a fixed block needs no node: it only passes the total on
                earlier, base = 0, len(nodes)
                continue
            earlier <<= previous_size + gap
            inked, walls, wall = undecided >> ink * stride, filled >> size, 0
            passed = (undecided & (1 << ink * stride) - 1).bit_count()
            first, left = len(nodes), starts
            while left:
                start = left & -left
                left ^= start
                joins = start <= wall
                if not joins:  # the next filled cell ends the stretch that a gap can span
                    wall = walls & -start
                    wall &= -wall
                before = base + (earlier & start + start - 1).bit_count()
                low = passed + (inked & start - 1).bit_count()
                high = passed + (inked & (start << size) - 1).bit_count()
                nodes.append((before, low, high, joins))
            earlier, base, previous_size = starts, first, size

    def chances(self, odds: list[float]) -> list[float]:
        """The share of the weight that inks each open slot. Softens odds that would overflow."""
        while (shares := self._forwards(odds)) is None:
            odds[:] = map(sqrt, odds)
        # Backwards, the whole weight flows from the last node, and splits as each total was made.
        flows = [0.0] * (len(shares) + 1)
        edges = [0.0] * (len(odds) + 1)  # how the chance changes from one slot to the next
        flow = 1.0
        for before, low, high, _ in reversed(self.nodes):
            flow += flows.pop()
            chance = flow * shares.pop()
            flow -= chance
            flows[before] += chance
            edges[low] += chance
            edges[high] -= chance
        return list(accumulate(edges))

    def _forwards(self, odds: list[float]) -> list[float] | None:
        """Each node's share of its running total, or None if the weights leave a float's range."""
        products = list(accumulate(odds, mul, initial=1.0))  # a block weighs the ratio of two
        if not _TINY < products[-1] < _HUGE:
            return None
        totals, shares, total = [1.0], [], 1.0
        for before, low, high, joins in self.nodes:
            weight = products[high] / products[low] * totals[before] + 1e-300  # never quite 0
            total = total + weight if joins else weight
            totals.append(total)
            shares.append(weight / total)
        return shares if _TINY < total < _HUGE else None

    def heaviest(self, weights: list[int]) -> set[int]:
        """The places in `open` that are inked by a placement with the greatest sum of weights."""
        sums = list(accumulate(weights, initial=0))
        totals, choices, total, choice = [0], [0], 0, 0
        for node, (before, low, high, joins) in enumerate(self.nodes, 1):
            weight = sums[high] - sums[low] + totals[before]
            if weight > total or not joins:
                total, choice = weight, node
            totals.append(total)
            choices.append(choice)
        inked: set[int] = set()
        while choice:
            before, low, high, _ = self.nodes[choice - 1]
            inked.update(range(low, high))
            choice = choices[before]
        return inked
