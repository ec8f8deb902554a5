"""One line, examined every way: what the `line` command and the line lab show."""

from collections.abc import Sequence
from typing import NamedTuple

from nonogram._line.exact import solve_cells
from nonogram._line.overlap import overlap
from nonogram._line.packing import Packing, pack_left, pack_right
from nonogram._model.cell import Options
from nonogram._model.clue import Clue


class Analysis(NamedTuple):
    left: Packing
    right: Packing
    overlap: tuple[Options, ...] | None  # None, like `forced`, if no placement exists
    forced: tuple[Options, ...] | None


def analyse(clue: Clue, cells: Sequence[Options]) -> Analysis:
    left, right = pack_left(clue, cells), pack_right(clue, cells)
    if left.starts is None or right.starts is None:
        return Analysis(left, right, None, None)
    shared = overlap(clue, cells, left.starts, right.starts)
    return Analysis(left, right, shared, solve_cells(clue, cells))
