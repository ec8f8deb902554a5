"""The faults that adding up the clues reveals, before any cell is considered."""

from collections import Counter
from collections.abc import Iterable

from nonogram._model.cell import Value
from nonogram._model.clue import Clue, span
from nonogram._model.puzzle import Puzzle
from nonogram._solve.outcome import Reason


def arithmetic_fault(puzzle: Puzzle) -> Reason | None:
    """A clue that is longer than its line, or an ink whose two totals differ."""
    for line in puzzle.lines():
        needed, length = span(puzzle.clue(line)), puzzle.length(line)
        if needed > length:
            return {
                "kind": "clue-too-long",
                "axis": line.axis,
                "position": line.position,
                "needed": needed,
                "length": length,
            }
    rows, columns = _totals(puzzle.rows), _totals(puzzle.columns)
    for ink in range(1, puzzle.ink_count + 1):
        if rows[ink] != columns[ink]:
            return {"kind": "totals-differ", "ink": ink, "rows": rows[ink], "columns": columns[ink]}
    return None


def _totals(clues: Iterable[Clue]) -> Counter[Value]:
    totals: Counter[Value] = Counter()
    for clue in clues:
        for length, ink in clue:
            totals[ink] += length
    return totals
