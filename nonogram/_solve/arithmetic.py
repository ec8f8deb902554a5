"""The faults that adding up the clues reveals, before any cell is considered."""

from collections import Counter

from nonogram._model.cell import Value
from nonogram._model.clue import span
from nonogram._model.puzzle import Puzzle
from nonogram._solve.outcome import Reason
from nonogram._task import Meter, Task


def arithmetic_fault(puzzle: Puzzle, meter: Meter) -> Task[Reason | None]:
    """A clue that is longer than its line, or an ink whose two totals differ."""
    rows, columns = Counter[Value](), Counter[Value]()
    for line in puzzle.lines():
        clue, length = puzzle.clue(line), puzzle.length(line)
        if (needed := span(clue)) > length:
            return {
                "kind": "clue-too-long",
                "axis": line.axis,
                "position": line.position,
                "needed": needed,
                "length": length,
            }
        totals = rows if line.axis == "row" else columns
        for size, ink in clue:
            totals[ink] += size
        yield from meter.spend(3 + len(clue) // 2)
    for ink in range(1, puzzle.ink_count + 1):
        if rows[ink] != columns[ink]:
            return {"kind": "totals-differ", "ink": ink, "rows": rows[ink], "columns": columns[ink]}
    return None
