"""Picks one of several rival clues for each line, cheapest first, so that the clues agree."""

from collections.abc import Callable, Mapping, Sequence
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import TypeAlias

from nonogram._line.logic import LineLogic
from nonogram._model.clue import Clue, filled_count, ink_totals
from nonogram._model.puzzle import Puzzle
from nonogram._task import Task

# A line's rival clues, each with what it costs to choose it.
Costs: TypeAlias = Mapping[Clue, float]
Clues: TypeAlias = tuple[Clue, ...]  # of the rows, then the columns


def search_combinations(
    puzzle: Puzzle, costs: Sequence[Costs], limit: float, offer: Callable[[Clues], Task[bool]]
) -> Task[bool]:
    """Offers each combination within the limit whose totals agree and that line logic allows.

    It stops when an offer is answered with True, and returns whether it ran through them all.
    This is A*. It trusts the surest lines first, so that the doubtful ones meet a fuller grid.
    """
    order = sorted(range(len(costs)), key=lambda line: -margin(costs[line]))
    signs = [1] * puzzle.height + [-1] * puzzle.width
    to_balance = yield from _costs_to_balance(costs, order, signs, limit)
    ignored = [frozenset(order[depth + 1 :]) for depth in range(len(order))]
    queue: list[tuple[float, int, int, float, int, LineLogic, Clue]] = []
    tickets = count()

    def extend(logic: LineLogic, depth: int, spent: float, surplus: int) -> None:
        for clue, cost in costs[order[depth]].items():
            after = surplus + signs[order[depth]] * filled_count(clue)
            rest = to_balance[depth + 1].get(after)
            if rest is not None and (least := spent + cost + rest) <= limit:
                entry = round(least, 6), -depth, next(tickets), spent + cost, after, logic, clue
                heappush(queue, entry)

    extend(LineLogic(puzzle), 0, 0, 0)
    while queue:
        _, height, _, spent, surplus, logic, clue = heappop(queue)
        depth, line = -height, order[-height]
        logic = logic.with_clues({line: clue})
        yield 1
        if not (yield from logic.holds((line,), ignored=ignored[depth])):
            continue
        if depth + 1 < len(order):
            extend(logic, depth + 1, spent, surplus)
        else:
            rows, columns = logic.clues[: puzzle.height], logic.clues[puzzle.height :]
            if ink_totals(*rows) == ink_totals(*columns) and (yield from offer(logic.clues)):
                return False
    return True


def margin(costs: Costs) -> float:
    """How much more the second cheapest clue costs than the cheapest."""
    first, second, *_ = *sorted(costs.values() or (0, 0)), inf
    return second - first


def _costs_to_balance(
    costs: Sequence[Costs], order: Sequence[int], signs: Sequence[int], limit: float
) -> Task[list[dict[int, float]]]:
    """At each depth, the least that the remaining lines cost if they cancel a surplus of cells."""
    tables = [{0: 0.0}]
    for line in reversed(order):
        table: dict[int, float] = {}
        for clue, cost in costs[line].items():
            cells = signs[line] * filled_count(clue)
            for surplus, rest in tables[-1].items():
                if cost + rest <= table.get(surplus - cells, limit):
                    table[surplus - cells] = cost + rest
        yield 1 + len(costs[line]) * len(tables[-1]) // 40
        tables.append(table)
    return tables[::-1]
