import json
import math
from collections import Counter
from itertools import combinations

import pytest

from web.build.library import SOURCES, LibraryError, read_library, write_library

TITLES = "en: Test\nja: テスト\n"


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    destination = tmp_path_factory.mktemp("library") / "generated" / "library.json"
    write_library(destination)
    return json.loads(destination.read_text(encoding="utf-8"))


def test_every_source_is_written_smallest_first(library):
    assert {entry["id"] for entry in library} == {source.stem for source in SOURCES.iterdir()}
    areas = [sum(map(len, entry["picture"])) for entry in library]
    assert areas == sorted(areas)


def test_there_is_a_spread_of_sizes_grades_and_colour(library):
    sides = {len(lines) for entry in library for lines in (entry["picture"], entry["picture"][0])}
    grades = Counter(entry["difficulty"] for entry in library)
    assert len(library) >= 64
    assert (min(sides), max(sides)) == (5, 30)
    assert min(grades[grade] for grade in ("easy", "medium", "hard")) >= 15
    assert sum(len(entry["palette"]) > 1 for entry in library) >= 14


def test_no_picture_or_title_is_repeated(library):
    assert len({tuple(entry["picture"]) for entry in library}) == len(library)
    for language in ("en", "ja"):
        assert len({entry["title"][language] for entry in library}) == len(library)


def test_inks_are_all_used_and_far_from_each_other_and_from_white(library):
    for entry in library:
        assert len(set("".join(entry["picture"])) - {"."}) == len(entry["palette"]), entry["id"]
        colours = ["#ffffff", *(ink["colour"] for ink in entry["palette"])]
        for pair in combinations(colours, 2):
            distance = math.dist(*(bytes.fromhex(colour[1:]) for colour in pair))
            assert distance >= 70, (entry["id"], pair)


def test_no_inks_letter_can_be_taken_for_a_digit(library):
    assert not {ink["letter"] for entry in library for ink in entry["palette"]} & set("ilo")


def test_a_colour_source_keeps_its_titles_inks_and_rows(tmp_path):
    source = tmp_path / "cherry.txt"
    source.write_text(TITLES + "g: #2e8b3d\nr: #d62728\n\n..g\nrr.\n", encoding="utf-8")
    assert read_library([source]) == [
        {
            "id": "cherry",
            "title": {"en": "Test", "ja": "テスト"},
            "difficulty": "easy",
            "palette": [{"letter": "g", "colour": "#2e8b3d"}, {"letter": "r", "colour": "#d62728"}],
            "picture": ["..g", "rr."],
        }
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TITLES + "\n###\n...\n.#.\n..#\n", "a second solution differs at row 3, column 2"),
        (TITLES + "\n##\n#\n", "row 2: expected 2 cells"),
        (TITLES + "\n##\n#r\n", 'row 2: expected 2 cells out of ".#"'),
        (TITLES + "r: red\ng: #00ff00\n\nrg\n", '"red" is not a colour'),
        (TITLES + "en: Again\n\n#\n", "line 3: expected"),
        (TITLES + "##\n", "line 3: expected"),
        (TITLES + "\n", "at least one row"),
        ("en: Test\n\n#\n", "needs a title for each of en, ja"),
    ],
)
def test_a_bad_source_is_refused_by_name(tmp_path, text, cause):
    source = tmp_path / "bad.txt"
    source.write_text(text, encoding="utf-8")
    with pytest.raises(LibraryError, match=rf"bad\.txt: .*{cause}"):
        read_library([source])
