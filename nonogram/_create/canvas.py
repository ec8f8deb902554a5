"""Paints shapes on cells. Positions run from 0 to 100 each way, whatever the number of cells.

The floats here meet only + - * and /, which give the same bits on every platform.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import TypeAlias

from nonogram._model.cell import Value
from nonogram._model.grid import Picture

Point: TypeAlias = tuple[float, float]  # (x, y), from the top left
_Shape: TypeAlias = Callable[[float, range], Iterable[int]]  # which of some columns it holds at a y


def picture_from(rows: str) -> Picture:
    """From rows of `#` and `.` with spaces between them."""
    return tuple(tuple(int(symbol == "#") for symbol in row) for row in rows.split())


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cells = [[0] * width for _ in range(height)]
        self._xs = [(column + 0.5) * 100 / width for column in range(width)]  # the cells' centres

    def ellipse(self, x: float, y: float, across: float, down: float, value: Value = 1) -> None:
        """By its centre and its two radii."""

        squares = [(dx := (px - x) / across) * dx for px in self._xs]

        def holds(py: float, columns: range) -> Iterable[int]:
            rest = (dy := (py - y) / down) * dy
            return [column for column in columns if squares[column] + rest <= 1]

        self._paint((x - across, y - down), (x + across, y + down), holds, value)

    def box(self, left: float, top: float, right: float, bottom: float, value: Value = 1) -> None:
        self._paint((left, top), (right, bottom), lambda _, columns: columns, value)

    def polygon(self, *corners: Point, value: Value = 1) -> None:
        edges = list(pairwise((*corners, corners[0])))

        def holds(y: float, columns: range) -> Iterable[int]:
            crossings = sorted(
                bisect_left(self._xs, x1 + (x2 - x1) * (y - y1) / (y2 - y1))
                for (x1, y1), (x2, y2) in edges
                if (y1 > y) != (y2 > y)
            )
            for start, end in zip(crossings[::2], crossings[1::2], strict=True):
                yield from range(max(start, columns.start), min(end, columns.stop))

        xs, ys = zip(*corners, strict=True)
        self._paint((min(xs), min(ys)), (max(xs), max(ys)), holds, value)

    def stroke(self, *points: Point, value: Value = 1) -> None:
        """A path one cell thick. A single point makes a dot."""
        cells = [self._cell(point) for point in points]
        for (x1, y1), (x2, y2) in pairwise([cells[0], *cells]):
            steps = max(abs(x2 - x1), abs(y2 - y1), 1)
            for step in range(steps + 1):
                row = y1 + (2 * (y2 - y1) * step + steps) // (2 * steps)
                column = x1 + (2 * (x2 - x1) * step + steps) // (2 * steps)
                self.cells[row][column] = value

    def has_room(self, pattern: Picture, top: int, left: int) -> bool:
        """Whether a pattern, with its corner at that cell, would fit and touch nothing."""
        bottom, right = top + len(pattern), left + len(pattern[0])
        around = (
            row[max(left - 1, 0) : right + 1] for row in self.cells[max(top - 1, 0) : bottom + 1]
        )
        return bottom <= self.height and right <= self.width and not any(map(any, around))

    def stamp(self, pattern: Picture, top: int, left: int) -> None:
        for row, values in enumerate(pattern, top):
            self.cells[row][left : left + len(values)] = values

    def mirror(self) -> None:
        """Replaces the right half with a reflection of the left."""
        half = self.width // 2
        for row in self.cells:
            row[self.width - half :] = reversed(row[:half])

    def mirror_down(self) -> None:
        """Replaces the bottom half with a reflection of the top."""
        half = self.height // 2
        self.cells[self.height - half :] = [row.copy() for row in reversed(self.cells[:half])]

    def _cell(self, point: Point) -> tuple[int, int]:
        x, y = point
        column, row = int((x - 0.01) * self.width / 100), int(y * self.height / 100)
        return min(max(column, 0), self.width - 1), min(max(row, 0), self.height - 1)

    def _paint(self, first: Point, last: Point, holds: _Shape, value: Value) -> None:
        """Paints the cells, between two corners, whose centres a shape holds."""
        (left, top), (right, bottom) = first, last
        columns = range(bisect_left(self._xs, left), bisect_right(self._xs, right))
        for row, cells in enumerate(self.cells):
            if top <= (y := (row + 0.5) * 100 / self.height) <= bottom:
                for column in holds(y, columns):
                    cells[column] = value
