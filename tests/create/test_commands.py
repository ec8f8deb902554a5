import pytest

from nonogram._cli.main import main
from nonogram._create.generator import generate
from nonogram._formats.reading import read
from nonogram._model.puzzle import puzzle_of
from nonogram._task import finish
from tests import oracle


@pytest.fixture
def command(capsys):
    def command(*words):
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return command


@pytest.fixture
def repair(command, tmp_path):
    def repair(text, *flags):
        (path := tmp_path / "picture.txt").write_text(text)
        return command("repair", path, *flags)

    return repair


def test_generate_prints_the_clues_and_not_the_answer(command):
    status, out, _ = command("generate", "12x8", "--difficulty", "hard", "--seed", 5)
    (document,) = read(out)
    assert (status, document.picture) == (0, None)
    assert document.puzzle.rows == puzzle_of(finish(generate(12, 8, "hard", 5))).rows


def test_generate_names_the_seed_that_it_chose(command):
    _, out, _ = command("generate", "8X8")
    seed = read(out)[0].puzzle.title.split()[-1]
    assert command("generate", "8x8", "--seed", seed)[1] == out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["big"], 'cannot read "big" as a size'),
        (["300x5"], "the limit is 250x250"),
        (["4x4", "--difficulty", "expert"], "no 4x4 puzzle of that difficulty"),
    ],
)
def test_generate_refuses_in_one_line(command, words, cause):
    status, out, err = command("generate", *words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("text", ["#.\n.#\n", "a.b\n.ab\n"])
def test_repair_prints_a_unique_puzzle_and_says_what_changed(repair, text):
    status, out, err = repair(text)
    (document,) = read(out)
    assert oracle.solutions(document.puzzle.rows, document.puzzle.columns) == [document.picture]
    assert (status, err.count("row")) == (0, 1)


def test_repair_removes_guessing_only_on_request(repair):
    assert repair("#..#\n.##.\n")[2] == "No change was needed.\n"
    assert repair("#..#\n.##.\n", "--no-guessing")[2].startswith("Changed row")


def test_repair_takes_clues_and_keeps_their_title(repair):
    _, out, _ = repair('title "Pair"\nwidth 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\n')
    puzzle = read(out)[0].puzzle
    assert (puzzle.title, len(oracle.solutions(puzzle.rows, puzzle.columns))) == ("Pair", 1)


def test_repair_refuses_clues_that_have_no_picture(repair):
    status, out, err = repair("width 2\nheight 1\nrows\n2\ncolumns\n1\n0\n")
    assert (status, out) == (2, "")
    assert "picture.txt" in err
