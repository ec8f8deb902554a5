"""Line logic as the tutor reads it: by cells and their values, rather than by masks."""

from collections.abc import Iterator

from nonogram._line.bits import offsets, undecided
from nonogram._line.exact import Masks
from nonogram._line.logic import LineLogic
from nonogram._model.grid import Cell, CellValue, Grid
from nonogram._model.puzzle import Puzzle


class Position(LineLogic):
    def __init__(self, puzzle: Puzzle, grid: Grid | None = None) -> None:
        super().__init__(puzzle, grid)
        self.puzzle = puzzle
        self.lines = puzzle.lines()

    def is_outermost(self, index: int) -> bool:
        """Whether every line on one side of this one is finished, as at the border."""
        first, end = (0, self.height) if index < self.height else (self.height, len(self.lines))
        sides = self.masks[first:index], self.masks[index + 1 : end]
        return any(not any(map(undecided, side)) for side in sides)

    def removals(self, index: int, before: Masks, after: Masks) -> Iterator[CellValue]:
        """The values that a line's cells have in `before` and lack in `after`."""
        for value, (old, new) in enumerate(zip(before, after, strict=True)):
            for offset in offsets(old & ~new):
                yield (*self.lines[index].cell(offset), value)

    def offset(self, index: int, cell: Cell | CellValue) -> int:
        """How far along a line one of its cells lies."""
        return cell[1] if index < self.height else cell[0]
