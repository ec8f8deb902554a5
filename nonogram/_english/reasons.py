"""Why a puzzle has no solution, in English."""

from nonogram._model.puzzle import Puzzle
from nonogram._solve.outcome import Reason


def describe_reason(reason: Reason, puzzle: Puzzle) -> str:
    """A clause that can follow "no solution:"."""
    if reason["kind"] == "totals-differ":
        letter = puzzle.palette[reason["ink"] - 1].letter
        of_ink = f' for ink "{letter}"' if puzzle.ink_count > 1 else ""
        return (
            f"the row clues{of_ink} add up to {reason['rows']}, "
            f"but the column clues add up to {reason['columns']}"
        )
    if reason["kind"] == "every-case-fails":
        around = " around the given cells" if reason.get("givens") else ""
        return f"every way of filling the grid{around} breaks a clue"
    line = f"{reason['axis']} {reason['position'] + 1}"
    if reason["kind"] == "clue-too-long":
        needed, length = reason["needed"], reason["length"]
        return f"the clue of {line} needs {needed} cells, and the line has only {length}"
    return f"the clue of {line} cannot fit the cells that are given or forced by other lines"
