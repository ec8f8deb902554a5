"""A spreadsheet laid out as on paper: column clues above the grid, and row clues to its left."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import TypeAlias

from nonogram._errors import NonogramError
from nonogram._formats.cells import look_up_cells, with_cells
from nonogram._formats.document import Document
from nonogram._formats.draft import Draft
from nonogram._formats.table import TableRow, clue_in, split_table
from nonogram._formats.text_lines import TextLine, split_lines, split_title, title_in
from nonogram._model.cell import EMPTY, only
from nonogram._model.grid import Axis
from nonogram._model.limits import check_size

_MARKS = dict.fromkeys("#■", only(1)) | dict.fromkeys(".□", only(EMPTY))

# The cells that hold each clue of one side.
_Side: TypeAlias = list[list[TextLine]]


def read(text: str) -> Iterator[Document]:
    table = split_table(split_lines(text))
    first = next((index for index, row in enumerate(table) if _numbered(row)), len(table))
    top, left = _corner(table[first:])
    head = table[first : first + top]
    body = [row.cells for row in table[first + top :] if len(row.cells) > 1 or _numbered(row)]
    rows = [cells[:left] for cells in body]
    columns: _Side = [[] for _ in range(left, max(len(row.cells) for row in head))]
    for row in head:
        for column, cell in zip(columns, row.cells[left:], strict=False):
            column.append(cell)
    kept_rows, kept_columns = _lines_of_the_puzzle(rows, columns)
    words = [cell for row in table[:first] for cell in row.cells]
    puzzle = Draft(
        [clue_in(rows[at]) for at in kept_rows],
        [clue_in(columns[at]) for at in kept_columns],
        title=title_in(words + [cell for row in head for cell in row.cells[:left]]),
    ).puzzle()
    inside = [dict(enumerate(cell.content for cell in body[at][left:])) for at in kept_rows]
    marks = ([cells.get(at, "") for at in kept_columns] for cells in inside)
    yield with_cells(puzzle, None, look_up_cells(marks, _MARKS, puzzle))


def _numbered(row: TableRow) -> list[int]:
    """Which of the row's cells hold numbers. A title's row has none, whatever follows its words."""
    if row.cells and len(row.cells[0].content) > 3 and not split_title(row.cells[:1])[1]:
        numbers = [at for at, cell in enumerate(row.cells) if at and cell.is_clue()]
        return numbers if len(numbers) > 1 else []
    return [at for at, cell in enumerate(row.cells) if cell.is_clue()]


def _corner(table: Sequence[TableRow]) -> tuple[int, int]:
    """The blank corner's height and width: all numbers above it lie right of all those below."""
    numbered = list(map(_numbered, table))
    last_below = list(accumulate((max(ats, default=-1) for ats in reversed(numbered)), max))[::-1]
    first_above = None
    for top, ats in enumerate(numbered[:-1], 1):
        if ats:
            first_above = ats[0] if first_above is None else min(first_above, ats[0])
            if 0 <= last_below[top] < first_above:
                return top, last_below[top] + 1
    raise NonogramError("unclear-table")


def _lines_of_the_puzzle(rows: _Side, columns: _Side) -> tuple[list[int], list[int]]:
    """Leaves out the blank rows and columns that are only spacing.

    Where `0` marks the empty lines, blanks are spacing. Where a blank lies between two clues,
    blanks are empty lines. With neither, a blank at an edge could be either.
    """
    written_rows, written_columns = _written(rows), _written(columns)
    check_size(len(written_columns), len(written_rows))
    written = [rows[at] for at in written_rows] + [columns[at] for at in written_columns]
    if not all(map(clue_in, written)):
        if not _has_gap(written_columns):
            return written_rows, written_columns
    elif _has_gap(written_rows) or _has_gap(written_columns):
        return list(range(len(rows))), list(range(len(columns)))
    _refuse_blanks("column", len(columns), written_columns)
    _refuse_blanks("row", len(rows), written_rows)
    return written_rows, written_columns


def _written(side: _Side) -> list[int]:
    return [at for at, cells in enumerate(side) if any(cell.content for cell in cells)]


def _has_gap(positions: list[int]) -> bool:
    return positions[-1] - positions[0] >= len(positions)


def _refuse_blanks(axis: Axis, count: int, written: list[int]) -> None:
    if blanks := set(range(count)).difference(written):
        raise NonogramError("unclear-blank").at(axis, min(blanks) + 1)
