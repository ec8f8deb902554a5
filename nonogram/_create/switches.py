"""Finds a picture's nearest rivals without a search. Most ambiguity in drawings is of this kind.

A move takes one painted cell to an empty cell of its line, and leaves the line's clue as it was.
That upsets the two lines across it, unless they make moves too. A switch is a ring of moves, along
rows and columns by turns, that upsets nothing; the smallest is the pair of cells on a diagonal.
"""

from collections.abc import Iterable, Sequence

from nonogram._create.edits import Edit, edited, edits_between
from nonogram._model.cell import Value
from nonogram._model.clue import Clue, clue_of
from nonogram._model.grid import Cell, Picture
from nonogram._task import Task

_MOST_REACHED = 300  # longer rings nearly always cross some line twice, and fail


class Switches:
    def __init__(self, picture: Picture, open_cells: Iterable[Cell]) -> None:
        """Only the open cells may change."""
        self._picture = picture
        self._columns = tuple(zip(*picture, strict=True))
        self._open = set(open_cells)
        self._moves: dict[tuple[Cell, bool], list[int]] = {}

    def through(self, start: Cell) -> Task[Picture | None]:
        """Another solution, by a short ring that empties this cell. None proves nothing."""
        ink = self._picture[start[0]][start[1]]
        rings = {start: [start]} if ink else {}
        queue = list(rings)
        for row, column in queue:
            for to_column in self._moves_of((row, column), along_row=True):
                # That column gains a cell in this row, so one of its own must move here.
                for from_row, value in enumerate(self._columns[to_column]):
                    cell = (from_row, to_column)
                    if value != ink or row not in self._moves_of(cell, along_row=False):
                        continue
                    if cell == start and (rival := self._turned(rings[row, column], ink)):
                        return rival
                    if cell not in rings and len(rings) < _MOST_REACHED:
                        rings[cell] = [*rings[row, column], cell]
                        queue.append(cell)
                yield 1
        return None

    def _moves_of(self, cell: Cell, *, along_row: bool) -> list[int]:
        if cell not in self._open:
            return []
        if (cell, along_row) not in self._moves:
            row, column = cell
            line, at = (self._picture[row], column) if along_row else (self._columns[column], row)
            is_open = [
                ((row, to) if along_row else (to, column)) in self._open for to in range(len(line))
            ]
            self._moves[cell, along_row] = _destinations(line, at, is_open)
        return self._moves[cell, along_row]

    def _turned(self, ring: Sequence[Cell], ink: Value) -> Picture | None:
        """Each cell moved to the next one's column, if the clues do survive it."""
        rival = self._picture
        for (row, column), (_, to_column) in zip(ring, (*ring[1:], ring[0]), strict=True):
            rival = edited(edited(rival, Edit(row, column, 0)), Edit(row, to_column, ink))
        if _clues(rival, ring) != _clues(self._picture, ring):
            return None
        changed = {edit[:2] for edit in edits_between(self._picture, rival)}
        return rival if changed and changed <= self._open else None  # one may be given as empty


def has_switch(picture: Picture, open_cells: Sequence[Cell]) -> Task[bool]:
    """If so the picture is ambiguous, at a fraction of what the solver would spend to say so."""
    switches = Switches(picture, open_cells)
    for cell in open_cells:
        if (yield from switches.through(cell)):
            return True
    return False


def _destinations(line: Sequence[Value], at: int, is_open: Sequence[bool]) -> list[int]:
    """Where the cell may move: past the other end of its block or, if it is alone, further."""
    ink, first, last = line[at], at, at
    while first > 0 and line[first - 1] == ink:
        first -= 1
    while last + 1 < len(line) and line[last + 1] == ink:
        last += 1
    tries = range(len(line)) if first == last else (first - 1, last + 1)
    clue, rest = clue_of(line), (*line[:at], 0, *line[at + 1 :])
    return [
        to
        for to in tries
        if 0 <= to < len(line)
        and is_open[to]
        and not line[to]
        and clue_of((*rest[:to], ink, *rest[to + 1 :])) == clue
    ]


def _clues(picture: Picture, cells: Iterable[Cell]) -> list[tuple[Clue, Clue]]:
    return [(clue_of(picture[r]), clue_of(row[c] for row in picture)) for r, c in cells]
