"""Likely typos, in English."""

from collections.abc import Iterator, Sequence

from nonogram._model.notation import format_clue
from nonogram._model.puzzle import Puzzle
from nonogram._typos.corrections import Correction
from nonogram._typos.finding import Suspect, is_strong


def describe_suspects(suspects: Sequence[Suspect], puzzle: Puzzle, most: int) -> Iterator[str]:
    """Lines of text, likeliest first. Only the first `most` suspects get their corrections."""
    if any(suspect.corrections for suspect in suspects):
        yield "There may be a typo. Each of these gives the puzzle a solution:"
        for line, corrections, _ in suspects[:most]:
            changes = ", or ".join(describe_correction(each, puzzle) for each in corrections)
            yield f"  {line.axis} {line.position + 1}: {changes}"
        if suspects[most:]:
            yield f"Other suspects: {_names(suspects[most:])}. --typos shows their corrections."
        if not is_strong(suspects):
            yield "The evidence is weak: many lines fit about equally well."
    elif suspects:
        yield f"There may be several typos. Look first at {_names(suspects)}."
        yield "The evidence is weak: no single correction was found."


def _names(suspects: Sequence[Suspect]) -> str:
    return ", ".join(f"{line.axis} {line.position + 1}" for line, _, _ in suspects)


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
