"""The page is held to the same vectors."""

import json
from pathlib import Path

import pytest

from nonogram._model.clue import clue_of
from nonogram._model.palette import spare_palette
from nonogram._model.puzzle import is_solution, puzzle_of

VECTORS = json.loads((Path(__file__).parents[1] / "vectors" / "runs.json").read_text())
VALUES = {".": 0, "?": 0, "#": 1, "a": 1, "b": 2}


def picture(rows):
    return tuple(tuple(VALUES[cell] for cell in row) for row in rows)


@pytest.mark.parametrize("case", VECTORS["clues"])
def test_runs(case):
    assert list(map(list, clue_of(case["values"]))) == case["clue"]


@pytest.mark.parametrize("case", VECTORS["wins"])
def test_any_picture_that_fits_the_clues_is_a_solution(case):
    puzzle = puzzle_of(picture(case["answer"]), spare_palette("ab"))
    assert is_solution(picture(case["marks"]), puzzle) == case["won"]
