"""The steps that go beyond one line: a contradiction, an agreement, or nested cases."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from nonogram._explain.chains import Chain, links_of, notes_of, refutation_of, trim
from nonogram._explain.facts import effect_of
from nonogram._explain.hints import Agreement, Contradiction, NestedCases, Step, Technique
from nonogram._explain.position import Position
from nonogram._explain.solutions import Solutions
from nonogram._explain.survivors import Survivors
from nonogram._explain.trial import agreed, every_case, follow, suppose
from nonogram._model.cell import values_in
from nonogram._model.grid import Cell, CellValue, Picture
from nonogram._task import Task

# How many of the nearest cells to try, and for how many waves; None is no limit. Short chains are
# looked for first, and close by before far away.
_ROUNDS = ((100, 2), (100, 3), (None, 3), (None, 5), (None, 10), (None, None))
# Trimming is dear, so only this many of the nearest chains compete.
_RIVALS = 12
# One changed cell cannot break a line that proved nothing, so a chain must go round a rectangle.
_FEWEST_LINKS = 3


class Proof(NamedTuple):
    step: Step
    removals: Sequence[CellValue]


def by_contradiction(
    position: Position, cells: Sequence[Cell], solution: Picture, survivors: Survivors
) -> Task[Proof | None]:
    """The shortest chain that refutes a value of one of the cells, the earlier cell in a tie."""
    survivors.refresh()
    for breadth, depth in _ROUNDS:
        rivals: list[tuple[Chain, CellValue]] = []
        for assumption in _other_values(position, cells[:breadth], solution):
            if survivors.survives(assumption, depth):
                continue
            trial = yield from suppose(position, assumption, depth)
            if trial.broken is None:
                survivors.record(assumption, depth, trial)
                continue
            chain = yield from trim(position, trial)
            rivals.append((chain, assumption))
            if len(rivals) == _RIVALS or len(chain.links) == _FEWEST_LINKS:
                break
        if rivals:
            return (yield from _contradiction(position, *min(rivals, key=lambda r: r[0].size)))
    return None


def by_agreement(position: Position, cells: Sequence[Cell]) -> Task[Proof | None]:
    """The shortest chains by which every value of a cell proves the same thing.

    No value may lead to a contradiction.
    """
    rivals: list[tuple[Cell, dict[int, Chain], list[CellValue]]] = []
    for cell in cells:
        trials = yield from every_case(position, cell)
        for _, removals in groupby(agreed(position, trials.values()), key=lambda r: r[:2]):
            goal, chains = list(removals), {}
            for value, trial in trials.items():
                chains[value] = yield from trim(position, trial, goal)
            rivals.append((cell, chains, goal))
        if len(rivals) >= _RIVALS:
            break
    if not rivals:
        return None
    shortest = min(rivals, key=lambda rival: sum(len(chain.links) for chain in rival[1].values()))
    return (yield from _agreement(position, *shortest))


def by_nested_cases(
    position: Position, cells: Sequence[Cell], solution: Picture, solutions: Solutions
) -> Task[Proof | None]:
    """Of the values that no solution has, the one whose loss lets lines prove most."""
    yields = {}
    for assumption in _other_values(position, cells, solution):
        branch = position.branch()
        trial = yield from follow(branch, branch.rule_out([assumption]), [assumption])
        yields[assumption] = len(trial.moves)
    yield from solutions.outcome()  # one proof of uniqueness saves a search at every such step
    witnesses: list[Picture] = []
    for row, column, value in sorted(yields, key=yields.__getitem__, reverse=True):
        if any(picture[row][column] == value for picture in witnesses):
            continue
        branch = position.branch()
        branch.rule_out(position.alternatives((row, column, value)))
        if witness := (yield from solutions.within(branch.grid())):
            witnesses.append(witness)
        else:
            reason: NestedCases = {"kind": "nested-cases", "assumption": (row, column, value)}
            return _proof(position, "nested-cases", reason, [(row, column, value)], set())
    return None


def _other_values(position: Position, cells: Sequence[Cell], solution: Picture) -> list[CellValue]:
    """Nothing can refute a solution's own values, so we save the work of trying."""
    return [
        (row, column, value)
        for row, column in cells
        for value in values_in(position.options(row, column))
        if value != solution[row][column]
    ]


def _contradiction(position: Position, chain: Chain, assumption: CellValue) -> Task[Proof]:
    reason: Contradiction = {
        "kind": "contradiction",
        "assumption": assumption,
        **refutation_of(position, chain),
    }
    at_edge = position.is_outermost(chain.links[0][0])
    notes = yield from notes_of(position, chain)
    return _proof(
        position, "edge-logic" if at_edge else "contradiction", reason, [assumption], notes
    )


def _agreement(
    position: Position, cell: Cell, chains: dict[int, Chain], goal: list[CellValue]
) -> Task[Proof]:
    reason: Agreement = {
        "kind": "agreement",
        "cell": cell,
        "cases": [{"value": v, "links": links_of(position, chain)} for v, chain in chains.items()],
    }
    notes = {(*cell, v) for v in range(position.puzzle.ink_count + 1) if v not in chains}
    for chain in chains.values():
        notes |= yield from notes_of(position, chain)
    return _proof(position, "two-way", reason, goal, notes)


def _proof(
    position: Position,
    technique: Technique,
    reason: Contradiction | Agreement | NestedCases,
    removals: list[CellValue],
    notes: set[CellValue],
) -> Proof:
    step: Step = {
        "kind": "step",
        "technique": technique,
        "reason": reason,
        "notes": sorted(notes),
        **effect_of(position, removals),
    }
    return Proof(step, removals)
