"""What a release exports keeps working, so these tests only ever grow."""

import pickle
import subprocess
import sys

import pytest

import nonogram
from nonogram import NonogramError, Packing, Puzzle, Result, Try

CORNER = Puzzle([[2], [1]], [[2], [1]], title="Corner")
DIAGONALS = Puzzle(["1", "1"], ["1", "1"])
FLAG = Puzzle(["1b 1r", "2r"], ["1b 1r", "2r"])


def test_every_exported_name_exists_and_no_other_is_offered():
    assert all(getattr(nonogram, name).__doc__ for name in nonogram.__all__)
    assert dir(nonogram) == sorted(nonogram.__all__)
    assert not hasattr(nonogram, "Document")


def test_importing_the_package_loads_nothing_yet():
    script = "import sys, nonogram; print([m for m in sys.modules if m.startswith('nonogram.')])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_packings_give_starts_and_tries():
    assert nonogram.pack_left([2], "??#?") == Packing((1,), (Try(0, 0, 2), Try(0, 1, None)))
    assert nonogram.pack_right("2", "??#?").starts == (2,)
    assert nonogram.pack_left([3], "?.??").starts is None


def test_a_line_is_solved_or_contradicted():
    assert nonogram.solve_line([3], "????") == "?##?"
    assert nonogram.solve_line("1a 2b", "???") == "abb"
    assert nonogram.solve_line([], "?#") is None


def test_a_puzzle_is_a_value():
    assert (CORNER.width, CORNER.height, CORNER.title) == (2, 2, "Corner")
    assert (FLAG.rows, Puzzle([[], [0]], [""]).rows) == (("1b 1r", "2r"), ("0", "0"))
    assert {CORNER, eval(repr(CORNER)), pickle.loads(pickle.dumps(CORNER))} == {CORNER}
    assert CORNER != DIAGONALS


@pytest.mark.parametrize("format", ["non", "xml", "g", "json", "link"])
def test_what_is_written_is_read_back(format):
    assert nonogram.read(nonogram.write(CORNER, format)) == [CORNER]


def test_a_sheet_to_print_leaves_out_a_files_answer():
    (answered,) = nonogram.read(nonogram.write(CORNER) + 'goal "1110"\n')
    assert "1110" in nonogram.write(answered)
    assert nonogram.write(answered, "svg") == nonogram.write(CORNER, "svg")


def test_each_verdict():
    assert nonogram.solve(CORNER) == Result("unique", [["##", "#."]], None)
    assert nonogram.solve(FLAG).solutions == [["br", "rr"]]
    assert sorted(nonogram.solve(DIAGONALS).solutions) == [["#.", ".#"], [".#", "#."]]
    assert nonogram.solve(DIAGONALS, ["?#", "??"]) == Result("unique", [[".#", "#."]], None)
    assert nonogram.solve(DIAGONALS, timeout=0).verdict == "undecided"
    impossible = nonogram.solve(Puzzle([[3], [1]], [[2], [2]]))
    assert (impossible.verdict, impossible.solutions) == ("none", [])
    assert "row 1" in impossible.reason


def test_each_kind_of_hint():
    step = nonogram.hint(CORNER)
    assert (step.kind, step.cells, step.excluded) == ("step", [(0, 0, "#"), (0, 1, "#")], [])
    assert step.technique
    assert "row 1" in step.text.lower()
    mistake = nonogram.hint(CORNER, ["??", "?#"])
    assert (mistake.kind, mistake.cells, mistake.technique) == ("mistake", [(1, 1, "#")], None)
    assert nonogram.hint(CORNER, ["##", "#?"]).kind == "solved"
    assert nonogram.hint(DIAGONALS).kind == "choice"
    assert nonogram.hint(Puzzle([[2]], [[1], []])).kind == "impossible"


def test_generated_puzzles_have_their_grade():
    puzzle = nonogram.generate(8, 6, difficulty="easy", seed=1)
    assert (puzzle.width, puzzle.height, nonogram.grade(puzzle)) == (8, 6, "easy")
    assert nonogram.grade(DIAGONALS) is None
    with pytest.raises(ValueError, match="difficulty"):
        nonogram.generate(8, 6, difficulty="fiendish", seed=1)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Puzzle([[1], [1.5]], [[1]]), 'row 2: cannot read "[1.5]" as a clue'),
        (lambda: Puzzle([[1]], [1]), 'column 1: cannot read "1" as a clue'),
        (lambda: Puzzle([[-1]], [[1]]), 'row 1: cannot read "-1" as a clue'),
        (lambda: Puzzle([[1]] * 251, [[1]]), "the puzzle is 1x251, and the limit is 250x250 cells"),
        (lambda: nonogram.solve(CORNER, ["??"]), "the grid has 1 rows, and the puzzle has 2"),
        (lambda: nonogram.pack_left([1], "?!"), '"!" is not a cell: use one of . # ?'),
        (lambda: nonogram.read(""), "it is empty"),
    ],
)
def test_bad_input_names_the_place_and_the_cause(mistake, message):
    with pytest.raises(NonogramError) as raised:
        mistake()
    assert str(raised.value) == message
