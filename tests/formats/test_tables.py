"""Random puzzles in a table's cells, and blanks that may be spacing or empty lines."""

import csv
import io
import random
from itertools import zip_longest

import pytest

from nonogram._errors import NonogramError
from nonogram._judging import read_judged
from nonogram._task import finish
from tests import oracle


def read(text):
    (document,) = finish(read_judged(text))
    return document


def numbers(sides):
    return tuple([[length for length, _ in clue] for clue in side] for side in sides[:2])


def random_sides(chance, width, height, empty_lines):
    """No line is empty by chance: only the rows and columns that are asked for."""
    rows, columns = empty_lines
    while True:
        picture = [
            [
                int(chance.random() < 0.6 and y not in rows and x not in columns)
                for x in range(width)
            ]
            for y in range(height)
        ]
        sides = numbers(oracle.clues(picture))
        if [side.count([]) for side in sides] == [len(rows), len(columns)]:
            return sides


def spelt(clue):
    return " ".join(map(str, clue))


def turned(table):
    return [list(row) for row in zip_longest(*table, fillvalue="")]


def beside(rows, columns):
    return turned(along(rows, columns))


def along(rows, columns):
    return [["Rows", *map(spelt, rows)], ["Columns", *map(spelt, columns)]]


def paper(rows, columns):
    left, top = (turned(turned(clue[::-1] for clue in side)[::-1]) for side in (rows, columns))
    corner = [""] * len(left[0])
    return [corner + row for row in turned(top)] + [row + [""] * len(columns) for row in left]


def paper_with_headings(rows, columns):
    table = paper(rows, columns)
    return [["Rows", *[""] * (max(map(len, rows)) - 1), "Columns"], *table]


def paper_right_and_below(rows, columns):
    return [[""] * len(columns) + row for row in rows] + turned(columns)


def stacked(rows, columns):
    return [*turned(columns), ["#####"], *rows]


def delimited(delimiter):
    def write(table):
        csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(table)
        return text.getvalue()

    return write


def aligned(table):
    return "".join("".join(f"{cell:>3}" for cell in row).rstrip() + "\n" for row in table)


LAYOUTS = [beside, along, paper, paper_with_headings, paper_right_and_below, stacked]
WRAPPINGS = {"commas": delimited(","), "semicolons": delimited(";"), "tabs": delimited("\t")}
each_layout = pytest.mark.parametrize("layout", LAYOUTS)
each_wrapping = pytest.mark.parametrize("wrapping", WRAPPINGS)


def with_zeros(sides):
    return ([clue or [0] for clue in side] for side in sides)


@each_layout
@each_wrapping
def test_zeros_mark_empty_lines_anywhere(layout, wrapping):
    chance = random.Random(layout.__name__ + wrapping)
    for _ in range(8):
        size = chance.choices(range(5, 13), k=2)
        empty_lines = [chance.sample(range(n), chance.randrange(3)) for n in size[::-1]]
        sides = random_sides(chance, *size, empty_lines)
        document = read(text := WRAPPINGS[wrapping](layout(*with_zeros(sides))))
        assert (numbers(document.puzzle), bool(document.layout)) == (sides, True), text


@pytest.mark.parametrize("layout", [paper, paper_right_and_below, stacked])
def test_cells_aligned_by_spaces(layout):
    chance = random.Random(layout.__name__)
    for _ in range(12):
        sides = random_sides(chance, *chance.choices(range(5, 13), k=2), ([2], [3]))
        assert numbers(read(text := aligned(layout(*with_zeros(sides)))).puzzle) == sides, text


@each_layout
@each_wrapping
def test_a_blank_between_clues_is_an_empty_line(layout, wrapping):
    chance = random.Random(layout.__name__ + wrapping)
    for _ in range(6):
        sides = random_sides(chance, *chance.choices(range(6, 13), k=2), ([2], [3]))
        assert numbers(read(text := WRAPPINGS[wrapping](layout(*sides))).puzzle) == sides, text


def under_headings(rows, columns):
    return [["Rows"], *rows, ["Columns"], *columns]


@pytest.mark.parametrize("layout", [*LAYOUTS, under_headings])
@pytest.mark.parametrize("empty_lines", [([0], []), ([9], []), ([], [0]), ([], [9])], ids=str)
def test_a_blank_edge_is_kept_or_offered_or_refused(layout, empty_lines):
    chance = random.Random(f"{layout.__name__}{empty_lines}")
    for _ in range(4):
        sides = random_sides(chance, 10, 10, empty_lines)
        try:
            document = read(text := WRAPPINGS["commas"](layout(*sides)))
        except NonogramError as error:
            assert error.code == "unclear-blank", text
            continue
        if numbers(document.puzzle) != sides:
            assert ("blanks-dropped", "") in document.notes, text
            assert sides in [numbers(other.puzzle) for other in document.others], text


@pytest.mark.parametrize(
    "text",
    [
        "Rows\n2\n1\n\nColumns\n2\n1\n\n",
        "Rows -\n2\n1\n\nColumns -\n2\n1\n",
        "Rows\n\n1 1\n2\n\nColumns\n\n2\n1\n1\n0\n",
        "Rows\n\n5\n2\n\nColumns\n\n2\n2\n1\n1\n1\n",
    ],
)
def test_ordinary_spacing_is_no_guess(text):
    assert read(text).notes == ()


@pytest.mark.parametrize("heading", ["Rows\n", "Rows -"])
def test_a_blank_or_a_dash_at_one_heading_only_is_said(heading):
    document = read(f"{heading}\n2\n1\nColumns\n2\n1\n")
    assert [note.code for note in document.notes] == ["plain", "blanks-dropped"]
    assert numbers(document.others[0].puzzle) == ([[], [2], [1]], [[2], [1]])


@pytest.mark.parametrize("size", ["2x3", "2,3", "3 2"])
def test_a_size_below_the_title_settles_the_blanks(size):
    document = read(f"Cat\n{size}\nRows\n\n2\n1\nColumns\n2\n1\n")
    assert (numbers(document.puzzle), document.notes) == (([[], [2], [1]], [[2], [1]]), ())
    assert document.puzzle.title == "Cat"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Row 1: 2\nRow 2: 1\nCol 1: 2\nCol 2: 1\nCol 3: empty\n", 'line 5: cannot read "empty"'),
        ("Rows\n2\n1\n\nColumns\n2\n1\n\nnone\n", "line 8: a blank line"),
        ("2,3\nRows\n2\n1\nColumns\n2\n1\n", "the size calls for 3"),
    ],
)
def test_a_line_that_may_be_missing_is_refused_with_its_cause(text, cause):
    with pytest.raises(NonogramError, match=cause):
        read(text)


@pytest.mark.parametrize("note", ["Row 2: check this", "Column 1: none of it was easy"])
@pytest.mark.parametrize("layout", ["{note}\n{lists}", "{lists}\n{note}\n"])
def test_a_note_about_a_line_is_no_clue(layout, note):
    text = layout.format(note=note, lists="Rows\n3\n1\nColumns\n2\n1\n1\n")
    assert numbers(read(text).puzzle) == ([[3], [1]], [[2], [1], [1]])


@pytest.mark.parametrize("empty", ["-", "[]"])
def test_an_empty_first_clue_is_no_title(empty):
    assert numbers(read(f"Cat\n{empty}\n2\n1\n\n2\n1\n").puzzle) == ([[], [2], [1]], [[2], [1]])


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Cat\n     \n # # \n ##  \n     \n", "00000 01010 01100 00000"),
        ("# #  \n##  \n", "101 110"),
        ("██,  ,██\n██,██,  \n", "101 110"),
        ("TRUE,FALSE,TRUE\nTRUE,TRUE,FALSE\n", "101 110"),
        (",0,1,2\n0,1,0,1\n1,1,1,0\n", "101 110"),
        (";A;B;C\n1;x;;x\n2;x;x;\n", "101 110"),
        ("|1.0 0.0 1.0|\n|1.0 1.0 0.0|\n", "101 110"),
        ("1.0E+00,0E-01,1.0\n1.0,1.0,0.0\n", "101 110"),
        ("１．０,０．０,１．０\n1.0,1.0,0.0\n", "101 110"),
    ],
)
def test_pictures_as_programs_and_spreadsheets_write_them(text, rows):
    assert read(text).picture == tuple(tuple(map(int, row)) for row in rows.split())


@pytest.mark.parametrize(
    "text",
    [
        ',"1\n1",2,0\n2,,,\n1,,,\n1,,,\n',
        "|  | 1<br>1 | 2 | 0 |\n|-|-|-|-|\n| 2 | | | |\n| 1 | | | |\n| 1 | | | |\n",
        "**Rows:** `2`, `1`, `1`\n\n**Columns:** `1 1`, `2`, `0`\n",
        "Columns,,\n1,,\n1,2,0\n,,\nRows,,\n2,,\n1,,\n1,,\n",
        'Rows,Columns\n2,"1 1"\n1,2\n1,0\n',
        "Rows;Columns\n2,0;1 1\n1,0;2,0\n1,0;0,0\n",
    ],
)
def test_what_a_table_or_its_markup_adds_is_no_part_of_a_clue(text):
    assert numbers(read(text).puzzle) == ([[2], [1], [1]], [[1, 1], [2], []])


def test_columns_may_stand_on_the_rule():
    text = "     1\n  2  1  2\n#####\n3\n1 1\n1\n"
    assert numbers(read(text).puzzle) == ([[3], [1, 1], [1]], [[2], [1, 1], [2]])


@pytest.mark.parametrize(
    ("text", "other"),
    [
        ("Cup,,\n,,\nx,,x\nx,x,\n", ((0, 0, 0), (1, 0, 1), (1, 1, 0))),
        ("##..##\n####..\n", ((1, 0, 1), (1, 1, 0))),
    ],
)
def test_a_picture_that_could_be_another_says_so(text, other):
    document = read(text)
    assert ("rivals", "") in document.notes
    assert other in [each.picture for each in document.others]


def test_markdown_hides_no_blank_last_column():
    with pytest.raises(NonogramError, match="column 3: a blank line here"):
        read("|  | 2 | 1 |  |\n|-|-|-|-|\n| 2 | | | |\n| 1 | | | |\n")


@pytest.mark.parametrize("title", ["Cat 2.0", "True", "TRUE, or not"])
def test_a_title_is_no_number(title):
    assert read(f"{title}\nRows\n2\n1\nColumns\n2\n1\n").puzzle.title == title
