from xml.etree import ElementTree

import pytest

from nonogram._formats.document import Document
from nonogram._formats.writing import write
from nonogram._model.palette import spare_palette
from nonogram._model.puzzle import Given, puzzle_of

PICTURE = ((1, 0, 1, 1), (0, 0, 0, 0), (1, 1, 1, 0))


def drawn(puzzle, picture=None):
    return ElementTree.fromstring(write(Document(puzzle, None, picture), "svg"))


def words_in(svg):
    return ["".join(text.itertext()) for text in svg.iterfind("{*}text")]


def test_an_untitled_drawing_is_its_cells_its_clues_and_a_margin_of_one_cell():
    svg = drawn(puzzle_of(PICTURE))
    assert int(svg.get("width")) / (4 + 2 + 2) == int(svg.get("height")) / (3 + 2 + 2)
    assert " ".join(words_in(svg)) == "1 2 0 3 1 1 1 1 1 1"


def test_letters_tell_the_inks_apart_in_clues_and_cells():
    picture = ((1, 2, 2),)
    puzzle = puzzle_of(picture, spare_palette("gr"))
    clues = ["1g", "2r", "1g", "1r", "1r"]
    assert words_in(drawn(puzzle)) == clues
    assert words_in(drawn(puzzle, picture)) == [*clues, "g", "r", "r"]


@pytest.mark.parametrize("words", ["<script>&amp;", "]]> \"'", "猫と犬"])
def test_credits_stay_text(words):
    svg = drawn(puzzle_of(PICTURE)._replace(title=words, author=words))
    assert words_in(svg).count(words) == 2


@pytest.mark.parametrize("title", ["word " * 500, "猫" * 500])
def test_a_long_title_is_wrapped_and_cut(title):
    lines = [
        words for words in words_in(drawn(puzzle_of(PICTURE)._replace(title=title))) if words[1:]
    ]
    assert len(lines) == 3
    assert lines[-1].endswith("…")


def test_given_cells_are_drawn_on_a_blank_puzzle_each_with_a_square_inside():
    blank = puzzle_of(PICTURE)
    given = blank._replace(givens=(Given(0, 0, 1), Given(0, 1, 0)))

    def paths(puzzle):
        return {(p.get("d"), p.get("fill"), p.get("stroke")) for p in drawn(puzzle).iter()}

    assert paths(given) - paths(blank) == {
        ("M72 72h24v24h-24z", "#000000", None),
        ("M76 76h16v16h-16z", "none", "#fff"),
        ("M96 72h24v24h-24z", "#ddd", None),
        ("M104 80l8 8m0-8l-8 8", "none", "#777"),
        ("M100 76h16v16h-16z", "none", "#000"),
    }
