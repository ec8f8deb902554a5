"""The steps that go beyond one line: a contradiction, an agreement, or nested cases."""

from collections.abc import Sequence
from itertools import groupby

from nonogram._explain.chains import (
    Chain,
    agreed,
    every_case,
    follow,
    links_of,
    notes_of,
    refutation_of,
    suppose,
    trim,
)
from nonogram._explain.hints import Agreement, Contradiction, NestedCases, Step, Technique
from nonogram._explain.line_steps import effect_of
from nonogram._explain.position import Position
from nonogram._explain.state import State, solutions_of
from nonogram._model.cell import values_in
from nonogram._model.grid import Cell, CellValue, Picture, grid_of
from nonogram._task import Task

# How many of the nearest cells to try, and for how many waves; None is no limit. Short chains are
# looked for first, and close by before far away.
_ROUNDS = ((100, 2), (100, 3), (None, 3), (None, 5), (None, 10), (None, None))
# Trimming is dear, so only this many of the nearest chains compete.
_RIVALS = 12
# One changed cell cannot break a line that proved nothing, so a chain must go round a rectangle.
_FEWEST_LINKS = 3


def by_contradiction(state: State) -> Task[Step | None]:
    """The shortest chain that refutes a value of a cell, the nearer cell in a tie."""
    position, cells, fruitless = state.position, state.nearest_cells(), state.fruitless
    fruitless.refresh()
    for breadth, depth in _ROUNDS:
        rivals: list[tuple[Chain, CellValue]] = []
        for assumption in _other_values(position, cells[:breadth], state.solution):
            if fruitless.holds_for(assumption, depth):
                continue
            probe = yield from suppose(position, assumption, depth)
            if probe.broken is None:
                fruitless.record(assumption, depth, probe)
                continue
            chain = yield from trim(position, probe)
            rivals.append((chain, assumption))
            if len(rivals) == _RIVALS or len(chain.links) == _FEWEST_LINKS:
                break
        if rivals:
            return (yield from _contradiction(state, *min(rivals, key=lambda r: r[0].size)))
    return None


def by_agreement(state: State, cells: Sequence[Cell] = ()) -> Task[Step | None]:
    """The shortest chains by which every value of a cell proves the same thing.

    No value may lead to a contradiction. The nearest cells are tried, unless others are given.
    """
    position = state.position
    rivals: list[tuple[Cell, dict[int, Chain], list[CellValue]]] = []
    for cell in cells or state.nearest_cells():
        probes = yield from every_case(position, cell)
        for _, removals in groupby(agreed(position, probes.values()), key=lambda r: r[:2]):
            goal, chains = list(removals), {}
            for value, probe in probes.items():
                chains[value] = yield from trim(position, probe, goal)
            rivals.append((cell, chains, goal))
        if len(rivals) >= _RIVALS:
            break
    if not rivals:
        return None
    shortest = min(rivals, key=lambda rival: sum(len(chain.links) for chain in rival[1].values()))
    return (yield from _agreement(state, *shortest))


def by_nested_cases(state: State) -> Task[Step | None]:
    """Of the values that no solution has, the one whose loss lets lines prove most."""
    position, solutions = state.position, solutions_of(state.position.puzzle)
    yields = {}
    for assumption in _other_values(position, state.nearest_cells(), state.solution):
        branch = position.branch()
        probe = yield from follow(branch, branch.rule_out([assumption]), [assumption])
        yields[assumption] = len(probe.moves)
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
            return _take(state, "nested-cases", reason, [(row, column, value)], set())
    return None


def refute_all(state: State) -> Task[bool]:
    """Rules out each value that leads to a contradiction."""
    position, gained = state.position, False
    for row, column in position.undecided_cells():
        for value in values_in(position.options(row, column)):
            if value != state.solution[row][column] and position.options(row, column) >> value & 1:
                probe = yield from suppose(position, (row, column, value))
                if probe.broken is not None:
                    yield from position.propagate(position.rule_out([(row, column, value)]))
                    gained = True
    return gained


def agree_all(state: State) -> Task[bool]:
    """Rules out what every case of some cell rules out."""
    position, gained = state.position, False
    for cell in position.undecided_cells():
        probes = yield from every_case(position, cell)
        if removals := agreed(position, (t for t in probes.values() if t.broken is None)):
            yield from position.propagate(position.rule_out(removals))
            gained = True
    return gained


def search_all(state: State) -> Task[bool]:
    """A search can refute every value that the only solution lacks."""
    yield 0
    state.position.load(grid_of(state.solution))
    return True


def _other_values(position: Position, cells: Sequence[Cell], solution: Picture) -> list[CellValue]:
    """Nothing can refute a solution's own values, so we save the work of trying."""
    return [
        (row, column, value)
        for row, column in cells
        for value in values_in(position.options(row, column))
        if value != solution[row][column]
    ]


def _contradiction(state: State, chain: Chain, assumption: CellValue) -> Task[Step]:
    position = state.position
    reason: Contradiction = {
        "kind": "contradiction",
        "assumption": assumption,
        **refutation_of(position, chain),
    }
    at_edge = position.is_outermost(chain.links[0][0])
    notes = yield from notes_of(position, chain)
    return _take(state, "edge-logic" if at_edge else "contradiction", reason, [assumption], notes)


def _agreement(
    state: State, cell: Cell, chains: dict[int, Chain], goal: list[CellValue]
) -> Task[Step]:
    position = state.position
    reason: Agreement = {
        "kind": "agreement",
        "cell": cell,
        "cases": [{"value": v, "links": links_of(position, chain)} for v, chain in chains.items()],
    }
    notes = {(*cell, v) for v in range(position.puzzle.ink_count + 1) if v not in chains}
    for chain in chains.values():
        notes |= yield from notes_of(position, chain)
    return _take(state, "two-way", reason, goal, notes)


def _take(
    state: State,
    technique: Technique,
    reason: Contradiction | Agreement | NestedCases,
    removals: list[CellValue],
    notes: set[CellValue],
) -> Step:
    step: Step = {
        "kind": "step",
        "technique": technique,
        "reason": reason,
        "notes": sorted(notes),
        **effect_of(state.position, removals),
    }
    state.rule_out(removals)
    return step
