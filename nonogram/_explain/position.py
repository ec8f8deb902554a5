"""A grid held as masks along every line, so that reading a line costs nothing."""

from collections.abc import Iterable, Iterator
from copy import copy
from typing import TypeAlias

from nonogram._explain.bits import offsets, undecided
from nonogram._line.exact import Masks, solve_masks, to_cells, to_masks
from nonogram._model.cell import Options, Value, values_in
from nonogram._model.grid import Grid
from nonogram._model.puzzle import Puzzle

Cell: TypeAlias = tuple[int, int]  # (row, column)
CellValue: TypeAlias = tuple[int, int, Value]

_REMEMBERED_LINES = 50_000


class Position:
    """Lines go by their index in `Puzzle.lines()`: the rows, then the columns."""

    def __init__(self, puzzle: Puzzle, grid: Grid) -> None:
        self.puzzle = puzzle
        self.height = puzzle.height
        self.lines = puzzle.lines()
        self.clues = puzzle.rows + puzzle.columns
        self.lengths = [puzzle.length(line) for line in self.lines]
        self.masks = [to_masks(line.read(grid), puzzle.ink_count) for line in self.lines]
        self._forced: dict[tuple[int, Masks], Masks | None] = {}

    def branch(self) -> "Position":
        """A copy to try things on."""
        branch = copy(self)
        branch.masks = self.masks.copy()
        return branch

    def grid(self) -> Grid:
        return tuple(to_cells(masks, self.puzzle.width) for masks in self.masks[: self.height])

    def options(self, row: int, column: int) -> Options:
        return sum((mask >> column & 1) << value for value, mask in enumerate(self.masks[row]))

    def alternatives(self, chosen: CellValue) -> list[CellValue]:
        """The other values that the cell may take."""
        row, column, value = chosen
        return [(row, column, v) for v in values_in(self.options(row, column)) if v != value]

    def is_outermost(self, index: int) -> bool:
        """Whether every line on one side of this one is finished, as at the border."""
        first, end = (0, self.height) if index < self.height else (self.height, len(self.lines))
        sides = self.masks[first:index], self.masks[index + 1 : end]
        return any(not any(map(undecided, side)) for side in sides)

    def undecided_cells(self) -> list[Cell]:
        rows = enumerate(self.masks[: self.height])
        return [(row, column) for row, masks in rows for column in offsets(undecided(masks))]

    def forced(self, index: int, masks: Masks) -> Masks | None:
        """All that a line would prove from these masks, or None if they leave no placement."""
        try:
            return self._forced[index, masks]
        except KeyError:
            if len(self._forced) >= _REMEMBERED_LINES:
                self._forced.clear()
            forced = solve_masks(self.clues[index], masks, self.lengths[index])
            self._forced[index, masks] = forced
            return forced

    def narrow(self, index: int, narrowed: Masks) -> list[int]:
        """Gives a line fewer options, and returns the lines that cross it where it changed."""
        masks = self.masks
        first, bit = (
            (self.height, 1 << index) if index < self.height else (0, 1 << index - self.height)
        )
        crossing = []
        for value, (old, new) in enumerate(zip(masks[index], narrowed, strict=True)):
            lost = old ^ new
            while lost:  # as `offsets`, inline: this is the hottest loop of the search for chains
                offset = lost.bit_length() - 1
                lost ^= 1 << offset
                other = [*masks[first + offset]]
                other[value] ^= bit
                masks[first + offset] = tuple(other)
                crossing.append(first + offset)
        masks[index] = narrowed
        return crossing

    def rule_out(self, removals: Iterable[CellValue]) -> list[int]:
        """Takes values from cells, and returns the lines through those cells."""
        touched = []
        for row, column, value in removals:
            masks = list(self.masks[row])
            masks[value] &= ~(1 << column)
            touched += [row, *self.narrow(row, tuple(masks))]
        return touched

    def removals(self, index: int, before: Masks, after: Masks) -> Iterator[CellValue]:
        """The values that a line's cells have in `before` and lack in `after`."""
        for value, (old, new) in enumerate(zip(before, after, strict=True)):
            for offset in offsets(old & ~new):
                yield (*self.lines[index].cell(offset), value)

    def offset(self, index: int, cell: Cell | CellValue) -> int:
        """How far along a line one of its cells lies."""
        return cell[1] if index < self.height else cell[0]
