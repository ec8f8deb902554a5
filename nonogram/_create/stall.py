"""Where line logic stalls on a picture's own clues, made cheap to ask again after an edit.

The solver's propagation serves one puzzle. Here the clues change with every edit tried, so solved
lines are remembered by their clue; and the picture is a solution, so no line can fail.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from nonogram._create.edits import Cell, Edit, edited
from nonogram._line.exact import solve_masks, to_masks
from nonogram._model.cell import Value
from nonogram._model.clue import Clue, clue_of
from nonogram._model.grid import Grid, Picture
from nonogram._task import Task

_MOST_REMEMBERED = 40_000
_WORK_PER_YIELD = 50

# A line's options are one int, whose bit `value * length + cell` says that the cell may take the
# value. Solving it gives the options that are left, and each (value, cell) that was lost.
_Solved: TypeAlias = tuple[int, list[tuple[Value, int]]]


class _Memory:
    """Every line solved so far, for a picture and all the pictures edited from it."""

    def __init__(self, ink_count: int) -> None:
        self.value_count = ink_count + 1
        self.solved: dict[tuple[Clue, int, int], _Solved] = {}

    def solve(self, clue: Clue, length: int, options: int) -> _Solved:
        if len(self.solved) >= _MOST_REMEMBERED:
            self.solved.clear()
        masks = solve_masks(clue, _unpack(options, length, self.value_count), length)
        assert masks is not None
        left = _pack(masks, length)
        lost, losses = options ^ left, []
        while lost:
            bit = lost.bit_length() - 1
            lost ^= 1 << bit
            losses.append(divmod(bit, length))
        self.solved[clue, length, options] = left, losses
        return left, losses


@dataclass(frozen=True)
class Stall:
    """A picture, and what is known of it. Lines are numbered rows first, then columns."""

    picture: Picture
    clues: Sequence[Clue]
    options: Sequence[int]
    memory: _Memory

    @property
    def doubt(self) -> int:
        """How many wrong values are not yet ruled out: 0 when the picture is solved."""
        height, width = len(self.picture), len(self.picture[0])
        return sum(map(int.bit_count, self.options[:height])) - height * width

    def open_cells(self) -> list[Cell]:
        width = len(self.picture[0])
        cells = []
        for row, options in enumerate(self.options[: len(self.picture)]):
            seen = twice = 0
            for mask in _unpack(options, width, self.memory.value_count):
                twice |= seen & mask
                seen |= mask
            cells += [(row, column) for column in range(twice.bit_length()) if twice >> column & 1]
        return cells

    def knowing(self, grid: Grid) -> "Stall":
        """With all that the solver has proved, in place of what line logic has."""
        inks = self.memory.value_count - 1
        lines = (*grid, *zip(*grid, strict=True))
        return replace(self, options=[_pack(to_masks(line, inks), len(line)) for line in lines])

    def after(self, edit: Edit) -> Task["Stall"]:
        """The stall of the edited picture."""
        return _from_nothing(edited(self.picture, edit), self._clues_after(edit), self.memory)

    def hoped_after(self, edit: Edit) -> Task["Stall"]:
        """A quick guess at `after`, which trusts the edited cell and all that is known already."""
        row, column, value = edit
        height, width = len(self.picture), len(self.picture[0])
        options = list(self.options)
        for line, length, cell in ((row, width, column), (height + column, height, row)):
            options[line] &= ~_pack([1 << cell] * self.memory.value_count, length)
            options[line] |= 1 << value * length + cell
        start = Stall(edited(self.picture, edit), self._clues_after(edit), options, self.memory)
        return start._propagate((row, height + column))

    def _clues_after(self, edit: Edit) -> list[Clue]:
        picture, clues = edited(self.picture, edit), list(self.clues)
        clues[edit.row] = clue_of(picture[edit.row])
        clues[len(picture) + edit.column] = clue_of(row[edit.column] for row in picture)
        return clues

    def _propagate(self, changed: Iterable[int]) -> Task["Stall"]:
        height, width = len(self.picture), len(self.picture[0])
        options, remembered, work = list(self.options), self.memory.solved, 0
        queue = dict.fromkeys(changed)
        while queue:
            del queue[line := next(iter(queue))]
            is_row = line < height
            key = (self.clues[line], width if is_row else height, options[line])
            options[line], losses = remembered.get(key) or self.memory.solve(*key)
            first, position, length = (
                (height, line, height) if is_row else (0, line - height, width)
            )
            for value, cell in losses:
                options[first + cell] &= ~(1 << value * length + position)
                queue[first + cell] = None
            if (work := work + 1) == _WORK_PER_YIELD:
                yield work
                work = 0
        yield work
        return Stall(self.picture, self.clues, options, self.memory)


def stall_of(picture: Picture, ink_count: int) -> Task[Stall]:
    clues = [clue_of(line) for line in (*picture, *zip(*picture, strict=True))]
    return _from_nothing(picture, clues, _Memory(ink_count))


def _from_nothing(picture: Picture, clues: Sequence[Clue], memory: _Memory) -> Task[Stall]:
    height, width = len(picture), len(picture[0])
    row, column = ((1 << memory.value_count * length) - 1 for length in (width, height))
    blank = Stall(picture, clues, [row] * height + [column] * width, memory)
    return blank._propagate(range(height + width))


def _pack(masks: Iterable[int], length: int) -> int:
    return sum(mask << value * length for value, mask in enumerate(masks))


def _unpack(options: int, length: int, value_count: int) -> tuple[int, ...]:
    every_cell = (1 << length) - 1
    return tuple(options >> value * length & every_cell for value in range(value_count))
