"""A puzzle as clauses, on variables that say "this block has started by this cell"."""

from itertools import combinations
from typing import TypeAlias

from nonogram._line.exact import possible_starts
from nonogram._model.cell import EMPTY
from nonogram._solve.clauses import FALSE, TRUE, Clauses, Literal
from nonogram._solve.propagation import Lines, State, bits_of
from nonogram._task import Task

# For each open cell, the literal that says that it holds each value left to it.
Cells: TypeAlias = dict[tuple[int, int], dict[int, Literal]]


def encode(lines: Lines, state: State, clauses: Clauses) -> Task[Cells]:
    """Adds the clauses for what a propagated state leaves open."""
    cells: Cells = {}
    for row, column in lines.open_cells(state):
        cells[row, column] = _cell(lines.values(state, row, column), clauses)
        yield from lines.meter.spend(4)
    for line in lines.open_lines(state):
        offsets = bits_of(lines.open_mask(state[line]))
        along = {
            offset: cells[(line, offset) if line < lines.height else (offset, line - lines.height)]
            for offset in offsets
        }
        yield from _line(lines, line, state[line], along, clauses)
    return cells


def _cell(values: list[int], clauses: Clauses) -> dict[int, Literal]:
    if len(values) == 2:
        (second,) = clauses.new_variables(1)
        return {values[0]: second ^ 1, values[1]: second}
    literals = clauses.new_variables(len(values))
    clauses.add(list(literals))
    for one, other in combinations(literals, 2):
        clauses.add_short(one ^ 1, other ^ 1)
    return dict(zip(values, literals, strict=True))


def _line(
    lines: Lines, line: int, slots: int, cells: dict[int, dict[int, Literal]], clauses: Clauses
) -> Task[None]:
    clue, length, masks = lines.clues[line], lines.lengths[line], lines.masks(slots)
    holds = [[TRUE if mask >> cell & 1 else FALSE for cell in range(length)] for mask in masks]
    for offset, choices in cells.items():
        for value, literal in choices.items():
            holds[value][offset] = literal
    add = clauses.add_short
    empty = holds[EMPTY]
    ended = [TRUE] * (length + 1)  # for each cell: the previous block ends before it
    first_end, previous_ink = 0, EMPTY
    for (size, ink), mask in zip(clue, possible_starts(clue, masks, length) or (), strict=True):
        starts = bits_of(mask)
        literals = [*clauses.new_variables(len(starts) - 1), TRUE]
        started = [FALSE] * starts[0]
        gap = ink == previous_ink
        for start, following, literal in zip(starts, [*starts[1:], length], literals, strict=True):
            add(started[-1] ^ 1 if started else TRUE, literal)
            if literal != TRUE and ended[start - gap] != TRUE:
                add(literal ^ 1, ended[start - gap])
            started += [literal] * (following - start)
        for cell in range(first_end, starts[-1]):
            add(ended[cell] ^ 1, started[cell], empty[cell])
        ended = [FALSE] * size + started
        inked = holds[ink]
        for cell in range(starts[0], starts[-1] + size):
            add(started[cell] ^ 1, ended[cell], inked[cell])
        first_end, previous_ink = starts[0] + size, ink
        yield from lines.meter.spend(8 + 3 * (starts[-1] - starts[0]))
    for cell in range(first_end, length):
        add(ended[cell] ^ 1, empty[cell])
