"""The gap rule, what fits, and totals. The page is held to the same vectors."""

import json
from pathlib import Path

import pytest

from nonogram._model.clue import filled_count, fits, ink_totals, span
from nonogram._model.data import clue_from_data
from nonogram._model.palette import spare_palette
from nonogram._model.puzzle import Puzzle
from nonogram._solve.solver import solve
from nonogram._task import finish

VECTORS = json.loads((Path(__file__).parents[1] / "vectors" / "totals.json").read_text())


def clues(data):
    return tuple(map(clue_from_data, data))


@pytest.mark.parametrize("case", VECTORS["spans"])
def test_the_fewest_cells_that_hold_a_clue(case):
    clue = clue_from_data(case["clue"])
    assert span(clue) == case["span"]
    assert fits(clue, case["span"]) and not fits(clue, case["span"] - 1)


@pytest.mark.parametrize("case", VECTORS["totals"])
def test_totals(case):
    totals = ink_totals(*clues(case["clues"]))
    assert [totals[ink] for ink in range(1, len(case["inks"]) + 1)] == case["inks"]
    assert filled_count(*clues(case["clues"])) == case["total"]


@pytest.mark.parametrize("case", VECTORS["differences"])
def test_the_first_ink_whose_totals_differ(case):
    palette = spare_palette("abc"[: case["inkCount"]])
    puzzle = Puzzle(clues(case["rows"]), clues(case["columns"]), palette)
    assert finish(solve(puzzle)).reason == case["reason"]
