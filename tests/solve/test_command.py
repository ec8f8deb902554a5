"""`nonogram solve`."""

import json
import subprocess
import sys

import pytest

from nonogram._cli import progress
from nonogram._cli.main import main
from nonogram._formats.document import Document
from nonogram._formats.writing import write
from nonogram._model.clue import Block
from nonogram._model.puzzle import Puzzle
from tests.solve.puzzles import answered_by, dominoes

CORNER = answered_by(((1, 1), (1, 0)))
CHECKERS = answered_by(((1, 0), (0, 1)))


def question(number, columns, rows):
    """A tournament's 25x25 puzzle, empty but for its corner."""
    clues = [*columns, *[0] * 23, *rows, *[0] * 23]
    return "".join(f"{line}\n" for line in (f"${number}", *clues))


@pytest.fixture
def saved(tmp_path):
    def save(content, name="puzzle.non"):
        text = content if isinstance(content, str) else write(Document(content), "non")
        (tmp_path / name).write_text(text)
        return str(tmp_path / name)

    return save


@pytest.fixture
def answers(capsys):
    def run(*words):
        assert main(["solve", *words, "--json"]) == 0
        return list(map(json.loads, capsys.readouterr().out.splitlines()))

    return run


def test_people_get_the_picture_with_its_clues_and_a_sentence(saved, capsys):
    assert main(["solve", saved(CORNER)]) == 0
    assert "  2 1\n2 ■ ■\n1 ■ .\n\nThe solution is unique (" in capsys.readouterr().out


def test_given_cells_narrow_the_verdict(saved, answers):
    assert answers(saved(CHECKERS))[0]["verdict"] == "multiple"
    (answer,) = answers(saved(CHECKERS), "--grid", saved("?#\n??\n", "marks.txt"))
    assert (answer["verdict"], answer["solutions"]) == ("unique", [[".#", "#."]])


@pytest.mark.parametrize(
    ("rows", "columns", "reason"),
    [
        ((2, 2), (1, 1), "add up to 4, but the column clues add up to 2"),
        ((1, 3), (2, 2), "row 2 needs 3 cells, and the line has only 2"),
        ((2, 0), (2, 0), "column 1 cannot fit"),
    ],
)
def test_impossible_clues_get_a_reason(saved, answers, rows, columns, reason):
    sides = [tuple((Block(n),) if n else () for n in side) for side in (rows, columns)]
    (answer,) = answers(saved(Puzzle(*sides)))
    assert answer["verdict"] == "none" and reason in answer["reason"]


def test_a_timeout_ends_undecided(saved, answers):
    (answer,) = answers(saved(dominoes(20)), "--timeout", "0.05")
    assert answer["verdict"] == "undecided"


def test_a_refused_source_does_not_stop_the_others(saved, capsys):
    assert main(["solve", saved("", "empty.non"), saved(CORNER), "--json"]) == 2
    out, err = capsys.readouterr()
    assert json.loads(out)["verdict"] == "unique"
    assert "empty.non" in err and err.count("\n") == 1


def test_jobs_keep_the_order_of_a_tournament_file(saved):
    text = question(1, (2, 1), (2, 1)) + question(2, (1, 1), (1, 1)) + question(3, (2, 2), (1, 1))
    command = [sys.executable, "-m", "nonogram", "solve", saved(text, "cup.txt")]
    done = subprocess.run([*command, "--jobs", "2", "--json"], capture_output=True, check=True)
    verdicts = [json.loads(line)["verdict"] for line in done.stdout.splitlines()]
    assert (verdicts, done.stderr) == (["unique", "multiple", "none"], b"")


def test_a_terminal_gets_a_progress_line_that_is_wiped(saved, capsys, monkeypatch):
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["solve", saved(dominoes(4)), saved(CORNER, "other.non")]) == 0
    err = capsys.readouterr().err
    assert err.startswith("\rpuzzle 1 of 2: ") and err.endswith(" \r")
