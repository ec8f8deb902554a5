"""Likely typos, in English."""

from collections.abc import Iterator, Sequence

from nonogram._model.notation import format_clue
from nonogram._model.puzzle import Puzzle
from nonogram._typos.corrections import Correction
from nonogram._typos.finding import Suspect


def describe_suspects(suspects: Sequence[Suspect], puzzle: Puzzle) -> Iterator[str]:
    """Lines of text, likeliest first."""
    if any(corrections for _, corrections in suspects):
        yield "There may be a typo. Each of these gives the puzzle a solution:"
        for line, corrections in suspects:
            changes = ", or ".join(describe_correction(each, puzzle) for each in corrections)
            yield f"  {line.axis} {line.position + 1}: {changes}"
    elif suspects:
        names = ", ".join(f"{axis} {position + 1}" for (axis, position), _ in suspects)
        yield f"There may be several typos. Look first at {names}."


def describe_correction(correction: Correction, puzzle: Puzzle) -> str:
    slip, line, _, clues = correction
    if slip == "lines-swapped":
        return f"swap it with {line.axis} {line.position + 2}"
    if slip == "line-added":
        return f"remove the {line.axis}"
    meant = format_clue(clues[0], puzzle.palette)
    if slip == "line-dropped":
        return f'insert a {line.axis} "{meant}" here'
    return f'change "{format_clue(puzzle.clue(line), puzzle.palette)}" to "{meant}"'
