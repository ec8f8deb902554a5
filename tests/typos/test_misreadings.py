import random
from operator import eq

import pytest

from nonogram._model.clue import Block
from nonogram._model.grid import Line
from nonogram._model.palette import spare_palette
from nonogram._model.puzzle import puzzle_of
from nonogram._task import finish
from nonogram._typos.misreadings import Doubt, Reading, choose_readings
from tests import oracle
from tests.typos.misreading import misread
from tests.typos.planting import line_solvable

BOAT = ("..#...", "..##..", "..###.", "######", ".####.")


def picture_of(rows):
    return tuple(tuple(int(cell == "#") for cell in row) for row in rows)


def clue(*lengths):
    return tuple(map(Block, lengths))


def choose(rows, **changes):
    """Every clue is clear, but for those given as `row2={lengths: log chance}`."""
    puzzle = puzzle_of(picture_of(rows))
    readings = [
        [Reading(clue(*lengths), chance) for lengths, chance in changes[name].items()]
        if (name := f"{line.axis}{line.position}") in changes
        else [Reading(puzzle.clue(line), 0)]
        for line in puzzle.lines()
    ]
    return finish(choose_readings(readings[: puzzle.height], readings[puzzle.height :]))


def test_a_close_call_is_settled_by_the_other_clues():
    choice = choose(BOAT, row3={(5,): 0, (6,): -1})
    assert choice.puzzle == puzzle_of(picture_of(BOAT))
    assert choice[1:] == ((), True, picture_of(BOAT), True, 1)


def test_a_surprising_correction_is_made_and_doubted():
    choice = choose(BOAT, row3={(5,): 0, (6,): -6})
    assert choice.puzzle.rows[3] == clue(6)
    assert (choice.sure, choice.doubts) == (False, (Doubt(Line("row", 3), (clue(5),)),))


@pytest.mark.parametrize("printed", [{(9,): 0}, {(9,): 0, (6,): -13}, {(1, 1, 3): 0}])
def test_a_clearly_printed_number_is_reported_and_never_bent(printed):
    choice = choose(BOAT, row3=printed)
    assert choice.puzzle.rows[3] == clue(*next(iter(printed)))
    assert not (choice.sure or choice.consistent or choice.solution)
    assert dict(choice.doubts)[Line("row", 3)][0] == clue(6)


def test_two_errors_that_cancel_leave_both_lines_in_doubt():
    choice = choose(BOAT, row4={(5,): 0, (4,): -1}, column5={(2,): 0, (1,): -1})
    assert choice.consistent and not choice.sure
    assert choice.doubts == ((Line("row", 4), (clue(4),)), (Line("column", 5), (clue(1),)))


def test_an_unreadable_clue_is_filled_in_and_doubted():
    choice = choose(BOAT, column2={})
    assert choice.puzzle == puzzle_of(picture_of(BOAT))
    assert (choice.sure, [doubt.line for doubt in choice.doubts]) == (False, [Line("column", 2)])


def test_several_solutions_vouch_only_for_clear_clues():
    assert choose(("#.", ".#")).sure
    choice = choose(("#.", ".#"), row0={(1,): 0, (7,): -2})
    assert (choice.sure, choice.consistent, choice.solution) == (False, True, None)


@pytest.mark.parametrize("readings", [[], [Reading((), 0)], [Reading(clue(99), 0)]])
def test_nothing_read_is_never_sure(readings):
    assert not finish(choose_readings([readings] * 4, [readings] * 5)).sure


def test_clues_of_different_puzzles_are_not_forced_into_one():
    chance = random.Random(1)
    first, second = line_solvable(chance, 1), line_solvable(chance, 1)
    rows, columns = misread(first, chance)[0], misread(second, chance)[1]
    choice = finish(choose_readings(rows, columns))
    assert choice.doubts and not choice.consistent
    assert sum(map(eq, choice.puzzle.rows, first.rows)) >= 6


@pytest.mark.parametrize("inks", [1, 3])
def test_several_misread_lines_are_put_right(inks):
    chance, exact = random.Random(inks), 0
    for _ in range(5):
        puzzle = line_solvable(chance, inks)
        choice = finish(choose_readings(*misread(puzzle, chance, wrong=4), puzzle.palette))
        exact += choice.puzzle == puzzle
    assert exact >= 4


def test_what_is_claimed_holds_by_brute_force():
    chance, sure = random.Random(1), 0
    for _ in range(80):
        inks = chance.choice([1, 1, 2])
        picture = oracle.random_picture(chance, chance.randint(3, 6), chance.randint(3, 5), inks)
        puzzle = puzzle_of(picture, spare_palette("ab"[:inks]))
        readings = misread(puzzle, chance, wrong=chance.randint(0, 2))
        choice = finish(choose_readings(*readings, puzzle.palette))
        solutions = oracle.solutions(choice.puzzle.rows, choice.puzzle.columns)
        assert choice.consistent == bool(solutions)
        assert bool(choice.solution) == (len(solutions) == 1)
        assert choice.puzzle == puzzle or not choice.sure
        sure += choice.sure
    assert sure >= 10
