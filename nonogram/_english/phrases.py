"""The parts that the tutor's sentences are made of. They count cells from 1."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from nonogram._explain.hints import SeenLine
from nonogram._explain.ideas import Span
from nonogram._model.cell import EMPTY, Value, only
from nonogram._model.grid import Line
from nonogram._model.notation import format_block
from nonogram._model.puzzle import Puzzle

_ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def listed(parts: Iterable[str], word: str = "and") -> str:
    *others, last = parts
    return f"{', '.join(others)} {word} {last}" if others else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def name_spans(spans: Sequence[Span]) -> str:
    """Such as "cell 4", or "cells 1-3 and 7"."""
    numbers = [f"{a + 1}" if a == b else f"{a + 1}-{b + 1}" for a, b in spans]
    is_one = len(spans) == 1 and spans[0][0] == spans[0][1]
    return f"{'cell' if is_one else 'cells'} {listed(numbers)}"


def name_offsets(offsets: Iterable[int]) -> str:
    consecutive = groupby(enumerate(sorted(offsets)), key=lambda pair: pair[1] - pair[0])
    groups = [[offset for _, offset in group] for _, group in consecutive]
    return name_spans([(group[0], group[-1]) for group in groups])


def name_cell(row: int, column: int) -> str:
    return f"row {row + 1}, column {column + 1}"


def name_value(value: Value, puzzle: Puzzle) -> str:
    """What a cell may be said to be."""
    if value == EMPTY:
        return "empty"
    return "filled" if puzzle.ink_count == 1 else f'"{puzzle.palette[value - 1].letter}"'


class LineWords:
    """Names for one line and for what is in it."""

    def __init__(self, seen: SeenLine, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.line = Line(seen["axis"], seen["position"])
        self.clue = puzzle.clue(self.line)
        self.before = seen["before"]
        self.name = f"{self.line.axis} {self.line.position + 1}"
        self.start, self.end = ("left", "right") if seen["axis"] == "row" else ("top", "bottom")

    def block(self, index: int) -> str:
        """Such as "the 5", or "the 2nd 3" if the clue has several."""
        block = self.clue[index]
        number = format_block(block, self.puzzle.palette)
        if self.clue.count(block) == 1:
            return f"the {number}"
        rank = self.clue[: index + 1].count(block)
        ending = "th" if 11 <= rank % 100 <= 13 else _ORDINAL_ENDINGS.get(rank % 10, "th")
        return f"the {rank}{ending} {number}"

    def wall(self, offset: int) -> str:
        if not 0 <= offset < len(self.before):
            return f"the {self.start if offset < 0 else self.end} edge"
        if self.before[offset] == only(EMPTY):
            return f"the cross at cell {offset + 1}"
        return f"cell {offset + 1}, which cannot take its ink"

    def value(self, value: Value) -> str:
        return name_value(value, self.puzzle)
