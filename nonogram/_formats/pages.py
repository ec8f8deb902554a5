"""Fits a puzzle to paper, and draws each page's part of it. Lengths are in millimetres."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple, TypedDict

from nonogram._formats.document import Document
from nonogram._formats.svg import RIM, Area, whole_area, write_part
from nonogram._model.puzzle import Puzzle
from nonogram._task import Task

# What both A4 (210 × 297) and Letter (216 × 279) leave inside the margins in print.css.
_SHORT_SIDE, _LONG_SIDE = 186, 254
_HEADING_AND_FOOTER = 34
_LARGEST_CELL = 12
_SMALLEST_CELL = 3.5  # the least in which a pencil can still work
_AMPLE_CELL = 5.5  # turning the page is a nuisance, and not worth it for cells this large


class Part(TypedDict):
    svg: str  # it holds no words of the puzzle's, only numbers and inks' letters
    width: float
    height: float


class Pages(TypedDict):
    parts: Sequence[Sequence[Part]]  # row by row, as they are to be joined
    cell: float
    landscape: bool
    cramped: bool  # whether one page makes the cells too small


class _Layout(NamedTuple):
    landscape: bool
    cell: float
    down: list[range]
    across: list[range]

    @property
    def page_count(self) -> int:
        return len(self.down) * len(self.across)


def draw_pages(document: Document, split: bool) -> Task[Pages]:
    """With `split`, several pages are used where one would make the cells too small."""
    landscape, cell, down, across = _best_layout(document.puzzle, split)
    parts: list[list[Part]] = []
    for rows in down:
        parts.append([])
        for columns in across:
            width, height = (cell * _extent(span) for span in (columns, rows))
            svg = write_part(document, Area(rows, columns))
            parts[-1].append({"svg": svg, "width": width, "height": height})
            yield len(rows) * len(columns) // 16
    cramped = _best_layout(document.puzzle, split=False).cell < _SMALLEST_CELL
    return {"parts": parts, "cell": cell, "landscape": landscape, "cramped": cramped}


def _best_layout(puzzle: Puzzle, split: bool) -> _Layout:
    upright, turned = (_lay_out(whole_area(puzzle), way, split) for way in (False, True))
    if upright.page_count != turned.page_count:
        return min(upright, turned, key=lambda layout: layout.page_count)
    return turned if upright.cell < min(_AMPLE_CELL, turned.cell) else upright


def _lay_out(area: Area, landscape: bool, split: bool) -> _Layout:
    width, paper = (_LONG_SIDE, _SHORT_SIDE) if landscape else (_SHORT_SIDE, _LONG_SIDE)
    height = paper - _HEADING_AND_FOOTER
    across = _cut(area.columns, width) if split else [area.columns]
    down = _cut(area.rows, height) if split else [area.rows]
    cell = min(_LARGEST_CELL, width / _extent(across[0]), height / _extent(down[0]))
    return _Layout(landscape, cell, down, across)


def _cut(cells: range, room: float) -> list[range]:
    """Nearly equal spans that each fit the room. The first is the longest."""
    count = ceil(len(cells) / floor(room / _SMALLEST_CELL - 2 * RIM))
    cuts = (ceil(index * len(cells) / count) for index in range(count + 1))
    return [cells[start:end] for start, end in pairwise(cuts)]


def _extent(span: range) -> float:
    return len(span) + 2 * RIM
