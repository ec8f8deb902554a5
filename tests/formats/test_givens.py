"""Given cells in files. Their round trips are tested with the others."""

import json

import pytest

from nonogram._bridge.operations.files import run_write
from nonogram._errors import NonogramError
from nonogram._formats.document import Document
from nonogram._formats.reading import read
from nonogram._formats.writing import write
from nonogram._model.data import puzzle_to_data

NON = "width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\n"
(PLAIN,), (GIVEN,) = read(NON), read("2x2:1/1/1/1,Ad")


def in_json(**keys):
    return json.dumps({"rows": [1, 1], "columns": [1, 1], **keys})


@pytest.mark.parametrize(
    "text",
    [
        NON + 'givens "1???"',
        "Givens: 1???\n" + NON,
        'width 2\nheight 2\ngoal "1001"\ngivens "1???"',
        in_json(givens=["#?", "??"]),
    ],
)
def test_a_file_gives_a_cell(text):
    assert read(text)[0].puzzle == GIVEN.puzzle


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (NON + 'givens "1??"', "line 9: the grid of given cells does not have"),
        (NON + 'givens "1????"', "line 9: the grid of given cells does not have"),
        (NON + 'givens "??r?"', 'row 2: "r" is not a cell'),
        (in_json(format="nonogram", givens=["#?"]), "the grid of given cells does not have"),
        (in_json(format="nonogram", givens=[[0, 0]]), "the grid of given cells does not have"),
        (in_json(format="nonogram", givens=["!?", "??"]), 'row 1: "!" is not a cell'),
        ("2x2:1/1/1/1,Ab", "line 1: the grid of given cells does not have"),
    ],
)
def test_given_cells_that_cannot_be_read_are_not_passed_over(text, message):
    with pytest.raises(NonogramError) as refusal:
        read(text)
    assert str(refusal.value).startswith(message)


def test_a_note_about_givens_is_only_a_note():
    assert read(NON + "\nGivens are not used here.") == [PLAIN]


@pytest.mark.parametrize(
    "text", [NON + 'saved "1???"', in_json(format="nonogram", version=1, marks=["#?", "??"])]
)
def test_cells_that_were_saved_as_marks_stay_marks(text):
    assert read(text) == [Document(PLAIN.puzzle, ((2, 3), (3, 3)))]


def test_only_given_cells_raise_the_version_of_json():
    assert [json.loads(write(each, "json"))["version"] for each in (PLAIN, GIVEN)] == [1, 2]


def test_the_page_is_told_what_was_dropped():
    request = {"puzzle": puzzle_to_data(GIVEN.puzzle), "marks": None, "picture": None}
    answers = [run_write({**request, "format": format}) for format in ("pattern", "mk")]
    assert [(a["suffix"], a["dropped"]) for a in answers] == [("txt", []), ("mk", ["givens"])]
