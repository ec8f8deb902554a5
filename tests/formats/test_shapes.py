"""Home-made layouts give their puzzle, an announced transpose or a refusal, and never another."""

import json
import random
import re

import pytest

import nonogram
from nonogram._errors import NonogramError
from nonogram._formats.decoding import decode
from nonogram._formats.guess.salvage import salvage
from nonogram._formats.raw_puzzle import adds_up
from nonogram._formats.writing import convert
from nonogram._judging import read_judged
from nonogram._model.puzzle import puzzle_of
from nonogram._task import finish
from tests.formats.samples import BUOY, COLUMNS, KEY, KEY_FILES, NON, ROWS, clues, xml


def read(text):
    return finish(read_judged(text))


def lines(side, form="{1}", inside=" ", between="\n"):
    texts = (inside.join(map(str, clue)) or "0" for clue in side)
    return between.join(form.format(number, text) for number, text in enumerate(texts, 1))


def padded(side):
    return [[0] * (max(map(len, side)) - len(clue)) + clue for clue in side]


def minizinc(name, side):
    size = len(padded(side)[0])
    flat = [number for clue in padded(side) for number in clue]
    return f"{name}_len = {size};\n{name}_rules = array2d(1..{len(side)}, 1..{name}_len, {flat});\n"


def fields(side):
    return ",".join(f'"{x}"' if "," in x else x for x in lines(side, inside=",").split())


def by_number(side, name=""):
    return {f"{name}{number}": clue for number, clue in enumerate(side, 1)}


def both(first, second, **style):
    return lambda r, c: f"{first}{lines(r, **style)}\n{second}{lines(c, **style)}\n"


LABELLED = {
    "counts": lambda r, c: f"col {len(c)}\n{lines(c)}\nrow {len(r)}\n{lines(r)}",
    "heading words": both("RowRules:\n", "\ncolumn_hints:\n", inside=", "),
    "places": both("Left\n", "Top\n"),
    "German": both("Zeilen\n", "Spalten\n"),
    "on the heading's line": both("Rows: ", "Columns: ", between=" / "),
    "commas between clues": both("rows\n", "columns\n", between=", "),
    "spaces between clues": both("rows\n", "columns\n", inside=",", between=" "),
    "numbered": lambda r, c: lines(r, "Row {0}: {1}") + "\n" + lines(c, "Col {0}: {1}"),
    "brackets": both("ACROSS\n", "DOWN\n", form="[ {1} ]"),
    "YAML": both("rows:\n", "columns:\n", form="  - [{1}]", inside=", "),
    "YAML blocks": both("rows:\n", "columns:\n", form="- - {1}", inside="\n  - "),
    "YAML flow": lambda r, c: f"width: {len(c)}\nrows: {r}\ncolumns: {c}",
    "padded JSON": lambda r, c: json.dumps({"topNumbers": padded(c), "sideNumbers": padded(r)}),
    "YAML with more": lambda r, c: f"rows:\n{lines(r, '- {1}')}\ncols:\n{lines(c, '- {1}')}\n"
    "source: a book\nsolution:\n- [1, 0]",
    "a list of texts": lambda r, c: f"rows = {lines(r).splitlines()}\n"
    f"cols = {lines(c).splitlines()}",
    "Python": lambda r, c: f"import solver  # 2\nROWS: list[list[int]] = {r}\nCOLS = array({c})",
    "JavaScript": lambda r, c: f"export const puzzle = {{\n colClues: {c},\n rowClues: {r},\n}};",
    "Java": lambda r, c: f"int[][] rows = {r};\nint[][] cols = {c};".translate({91: 123, 93: 125})
    .replace("int{}{}", "int[][]"),
    "TypeScript": lambda r, c: f"const cols: number[][] = {c};\nconst rows: number[][] = {r};",
    "Haskell": lambda r, c: f"cols :: [[Int]]\ncols = {c}\nrows :: [[Int]]\nrows = {r}",
    "a matrix": lambda r, c: f"rows = [{lines(padded(r), between='; ')}];\n"
    f"cols = [| {lines(padded(c), between=' | ')} |];",
    "Prolog": lambda r, c: f"% 1 puzzle\nrows({r}).\ncolumns({c}).",
    "quoted fields": lambda r, c: f"Rows,{fields(r)}\nColumns,{fields(c)}",
    "a key a line": lambda r, c: json.dumps(by_number(r, "row") | by_number(c, "col")),
    "numbers as keys": lambda r, c: json.dumps(
        {"rows": by_number(r), "columns": by_number(c)}, sort_keys=True
    ),
    "a size in text": lambda r, c: json.dumps(
        {"size": {"rows": str(len(r)), "cols": str(len(c))}, "clues": {"rows": r, "cols": c}}
    ),
    "numbers in brackets": both("Rows\n", "Columns\n", form="({0}) {1}"),
    "every item is 1": both("Rows\n", "Columns\n", form="1. {1}"),
    "numbered on": lambda r, c: "Rows\n"
    + lines(r + c, "{0}. {1}").replace(f"\n{len(r) + 1}.", f"\nColumns\n{len(r) + 1}."),
    "remarks": both("Rows\n", "Columns\n", form="{1}  // {0}"),
    "from the bottom": lambda r, c: f"Rows (bottom to top)\n{lines(r[::-1])}\n"
    f"Columns (bottom to top)\n{lines(clue[::-1] for clue in c)}",
    "from the right": lambda r, c: f"Rows\n{lines(r)}\nColumns right to left\n{lines(c[::-1])}",
    "in a phrase": lambda r, c: f"Across the top:\n{lines(c)}\nDown the side:\n{lines(r)}",
    "Chinese": lambda r, c: f"列提示\n{lines(c)}\n行提示\n{lines(r)}",
    "Japanese": lambda r, c: lines(r, "{0}行目: {1}") + "\n" + lines(c, "{0}列目: {1}"),
    "MiniZinc": lambda r, c: minizinc("row", r) + minizinc("col", c),
}  # fmt: skip
SEVERAL_A_LINE = ("on the heading's line", "commas between clues", "spaces between clues")
EXTRA_NOTES = ("parted-by-totals", "rivals")
UNLABELLED = {
    "size": lambda r, c: f"{len(c)} {len(r)}\n{lines(r + c)}",
    "height first": lambda r, c: f"{len(r)} {len(c)}\n{lines(r + c)}",
    "size with x": lambda r, c: f"{len(r)}x{len(c)}\n{lines(r)}\n\n{lines(c)}",
    "size in words": lambda r, c: f"Rows: {len(r)}\nCols: {len(c)}\n{lines(r + c)}",
    "no size": lambda r, c: lines(r + c),
    "ampersand": both("A title\n", "&\n"),
    "rule": both("", "-----\n", inside=","),
    "unknown headings": both("Eka\n", "Toka\n"),
    "two lines": both("", "", between=", "),
    "two lists": lambda r, c: f"{r}\n{c}",
    "an argument each": lambda r, c: f"solve({r}, {c})",
    "horizontal": lambda r, c: json.dumps({"hor": r, "ver": c}),
}
PICTURES_AND_PAPER = [
    "4 7\nx x x - - - -\nx - x x x x -\n- - - - - - -\nx x x - - x -",
    "+-------+\n|###    |\n|# #### |\n|       |\n|###  # |\n+-------+",
    "width 7\nheight 4\n" + KEY_FILES["art.txt"],
    "|###    |\n|# #### |\n|       |\n|###  # |",
    "| | | | | | | |\n|-|-|-|-|-|-|-|\n|X|X|X| | | | |\n|X| |X|X|X|X| |\n| | | | | | | |\n"
    "|X|X|X| | |X| |",
    "| |2 1|1 1|2 1|1|1|1 1|0|\n|-|-|-|-|-|-|-|-|\n"
    + "".join(f"|{clue}|{' |' * 7}\n" for clue in ("3", "1 4", "0", "3 1")),
    "1,1,1,,,,\n1,,1,1,1,1,\n,,,,,,\n1,1,1,,,1,",
    '{"grid": ["###....", "#.####.", ".......", "###..#."]}',
    "[[1,1,1,0,0,0,0],[1,0,1,1,1,1,0],[0,0,0,0,0,0,0],[1,1,1,0,0,1,0]]",
    "   |2|1|2| | |1|\n   |1|1|1|1|1|1|0\n---+---\n  3|\n1 4|\n  0|\n3 1|",
    "     2 1 2     1\n     1 1 1 1 1 1 0\n  3\n1 4\n  0\n3 1",
    ". . . . . . .  3\n. . . . . . .  1 4\n. . . . . . .  0\n. . . . . . .  3 1\n"
    "2 1 2 1 1 1 0\n1 1 1     1",
    "pzprv3\nnonogram\n4\n7\n. . . . 2 1 2 . . 1 .\n. . . . 1 1 1 1 1 1 .\n"
    + "".join(f". . {clue}{' .' * 7}\n" for clue in (". 3", "1 4", ". .", "3 1")),
    f"rows 4\n{ROWS}columns 7\n{COLUMNS}goal\n1110000\n1011110\n0000000\n1110010",
    KEY_FILES["puzzlink.txt"].replace("?", "?type=editor&").replace("/7/4/", "%2F7%2F4%2F"),
]


def numbers(puzzle):
    return tuple([[block.length for block in clue] for clue in side] for side in clues(puzzle))


def random_sides(chance):
    width, height = chance.sample(range(3, 13), 2)
    picture = [[int(chance.random() < 0.55) for _ in range(width)] for _ in range(height)]
    return numbers(puzzle_of(tuple(map(tuple, picture))))


def documents_in(text):
    try:
        return read(text)
    except NonogramError:
        return []


@pytest.mark.parametrize("kind", LABELLED)
def test_labelled_lists_give_their_puzzle_and_only_a_guess_is_said(kind):
    chance = random.Random(kind)
    for sides in (numbers(KEY), *(random_sides(chance) for _ in range(12))):
        (document,) = read(text := LABELLED[kind](*sides))
        said = ["several"] if kind in SEVERAL_A_LINE else ["plain"] * (kind == "quoted fields")
        if document.others:  # a blank at a list's end would round the size off
            said = ["plain", "blanks-dropped"]
        assert (numbers(document.puzzle), [x.code for x in document.notes]) == (sides, said), text


@pytest.mark.parametrize("kind", UNLABELLED)
def test_unlabelled_lists_are_read_rows_first_and_that_is_said(kind):
    chance, count = random.Random(kind), 0
    for sides in (random_sides(chance) for _ in range(20)):
        for document in documents_in(text := UNLABELLED[kind](*sides)):
            assert numbers(document.puzzle) == sides, text
            layout, turn = (x.code for x in document.notes if x.code not in EXTRA_NOTES)
            assert layout in ("plain", "several")
            assert turn in ("rows-first", "taken-as-rows")
            assert numbers(document.others[0].puzzle) == sides[::-1]
            count += 1
    assert count >= 18


@pytest.mark.parametrize("kind", LABELLED | UNLABELLED)
def test_a_line_more_or_less_is_not_passed_over_where_totals_tell(kind):
    chance = random.Random(kind)
    for sides in (random_sides(chance) for _ in range(12)):
        changed = [list(side) for side in sides]
        side = chance.choice(changed)
        at = chance.choice([at for at, clue in enumerate(side) if clue])
        side[at : at + 1] = chance.choice([[], [side[at]] * 2])
        for document in documents_in(text := (LABELLED | UNLABELLED)[kind](*changed)):
            is_told = "no-match" in [note.code for note in document.notes]
            # Lists without headings may part elsewhere and add up.
            is_guess = kind in UNLABELLED and document.notes and adds_up(document.puzzle)
            assert is_told or is_guess, text


@pytest.mark.parametrize("text", PICTURES_AND_PAPER)
def test_pictures_and_paper(text):
    (document,) = read(text)
    assert (clues(document.puzzle), document.marks) == (clues(KEY), None)
    assert document.notes in ((), (("picture", "7x4"),), (("paper", "7x4"),))


@pytest.mark.parametrize(
    "text",
    [
        "⬜🟥⬜\n🟦🟥🟦",
        "color red f00 #\ncolor blue 00f @\nrows\nred 1\nblue 1 red 1 blue 1\n"
        "columns\nblue 1\nred 2\nblue 1",
        "#d\n r:* Red1\n b:% blue1\n: rows\n1r\n1b 1r 1b\n: columns\n1b\n2r\n1b\n: end",
        'rows = """\n1r\n1b 1r 1b"""\ncols = """\n1b\n2r\n1b"""\n[colors]\nr = "red"\nb = "blue"',
        '{"palette": ["#f00", "#00f"], "cells": [[null, 0, null], [1, 0, 1]]}',
    ],
)
def test_colours(text):
    (document,) = read(text)
    assert clues(document.puzzle) == clues(BUOY)
    assert [ink.colour for ink in document.puzzle.palette] == ["#ff0000", "#0000ff"]


def test_letters_count_from_a():
    assert numbers(read("AA B\nB A A")[0].puzzle) == ([[1, 1], [2]], [[2], [1], [1]])


def test_several_puzzles_under_headings():
    found = read("".join(f"{name}\nrows\n{ROWS}columns\n{COLUMNS}\n" for name in ("One", "Two")))
    assert [(each.puzzle.title, clues(each.puzzle)) for each in found] == [
        (name, clues(KEY)) for name in ("One", "Two")
    ]


def test_what_is_left_out_is_said():
    triddler = re.sub("<puzzle\\b[^>]*", '<puzzle type="triddler"', xml())
    mixed = triddler.replace("</puzzleset>", xml()[len("<puzzleset>") :])
    foreign = KEY_FILES["key.json"].replace("{", '{"givens": [[0, 0, 1]],')
    for text, note in ((mixed, ("skipped", "#1")), (foreign, ("left-out", "givens"))):
        (document,) = read(text)
        assert (document.puzzle, document.notes) == (KEY, (note,))


def test_a_background_colour_is_kept_or_its_loss_is_said():
    (document,) = read(f"Key\n#d\n 0:. LemonChiffon\n{KEY_FILES['key.g']}")
    for format in ("g", "xml"):
        assert read(convert(document, format)[0])[0].background == "#fffacd"
    title, background = convert(document, "nin")[1]
    assert "the title" in title
    assert "the background colour: use one of xml, g" in background


def test_encodings():
    for title, encoding in (("Ключ от дома", "Windows-1251"), ("열쇠 그림", "CP949")):
        with pytest.warns(UserWarning, match=f"read as {encoding}, which is a guess"):
            assert nonogram.read(f'title "{title}"\n{NON}'.encode(encoding))[0].title == title
    declared = xml("<title>Klíč</title>", before='<?xml version="1.0" encoding="ISO-8859-2"?>')
    assert nonogram.read(declared.encode("iso-8859-2"))[0].title == "Klíč"
    content = f'title "Klíč"\n{NON}'.encode("cp1250")
    assert nonogram.read(content, encoding="cp1250")[0].title == "Klíč"
    with pytest.raises(NonogramError, match='in the encoding "utf-8"'):
        nonogram.read(content, encoding="utf-8")


@pytest.mark.parametrize("symbols", ["#.?", "ab.?", "■□", "⬛⬜"])
def test_rows_of_symbols_are_not_taken_for_another_script(symbols):
    chance = random.Random(symbols)
    for _ in range(40):
        width, weights = (
            chance.randint(1 if symbols.isascii() else 4, 12),
            [chance.random() for _ in symbols],
        )
        rows = ("".join(chance.choices(symbols, weights, k=width)) + "\n" for _ in range(width))
        text = "".join(rows)
        assert decode(text.encode()).text == text


def test_the_numbers_of_a_refused_file_are_salvaged():
    for text in (NON, ROWS + COLUMNS):
        assert salvage(text) == {"row": ROWS.splitlines(), "column": COLUMNS.splitlines()}


@pytest.mark.parametrize("mark", [": ", ". ", "\t"])
def test_a_skipped_number_is_an_empty_line(mark):
    rows = "1 3\n2 1 4\n4 3 1\n5 1\n"
    columns = "1 2 1\n2 1 1\n3 2 1\n4 1\n5 1\n6 1 2\n"
    (document,) = read(re.sub(r"(?m)^(\d) ", rf"\1{mark}", f"Rows\n{rows}Columns\n{columns}"))
    assert numbers(document.puzzle)[0] == [[3], [1, 4], [], [3, 1], [1]]


def test_numbered_names_may_be_several_puzzles():
    found = read("rows1=[[2],[1]]\nrows2=[[1],[2]]\ncols1=[[2],[1]]\ncols2=[[1],[2]]")
    assert [numbers(each.puzzle)[0] for each in found] == [[[2], [1]], [[1], [2]]]


def test_a_size_above_labelled_lists_is_held_to():
    (document,) = read("3x2\nRows\n\n2\nColumns\n\n1\n1\n")
    assert (numbers(document.puzzle), document.puzzle.title) == (([[], [2]], [[], [1], [1]]), "")
    with pytest.raises(NonogramError, match="2 row clues, and the size calls for 4"):
        read("Size 4x4\nRows\n2\n1\nColumns\n2\n1")


@pytest.mark.parametrize("size", [{"width": 2}, {"height": 2}, {"width": 2, "height": 2}])
def test_a_size_that_fits_either_way_round_leaves_the_doubt(size):
    (document,) = read(json.dumps(size | {"horizontal": [[2], []], "vertical": [[1], [1]]}))
    assert numbers(document.puzzle) == ([[2], []], [[1], [1]])
    assert ("taken-as-rows", "horizontal") in document.notes


@pytest.mark.parametrize(
    "text",
    [
        '{"width": 3, "horizontal": [[2], [1], [1]], "vertical": [[1, 1], [2]]}',
        "width 3\nHorizontal\n2\n1\n1\nVertical\n1 1\n2",
    ],
)
def test_a_size_that_fits_one_way_round_settles_the_doubt(text):
    (document,) = read(text)
    assert (numbers(document.puzzle), document.notes) == (([[1, 1], [2]], [[2], [1], [1]]), ())


def test_counts_beside_directions_leave_the_doubt():
    (document,) = read("Horizontal (2)\n1 1\n2\nVertical (3)\n2\n1\n1")
    assert ("taken-as-rows", "Horizontal (2)") in document.notes


def test_directions_side_by_side_are_in_doubt_too():
    (document,) = read("Horizontal,Vertical\n1 1,2\n2,1\n,1")
    assert ("taken-as-rows", "Horizontal") in document.notes
    assert numbers(document.others[0].puzzle) == ([[2], [1], [1]], [[1, 1], [2]])


def test_a_zero_after_a_heading_is_a_clue_and_no_count():
    assert numbers(read("Rows: 0\n2\nColumns\n1\n1")[0].puzzle) == ([[], [2]], [[1], [1]])


@pytest.mark.parametrize("columns", ["1,,1", "1,,0,1"])
def test_a_blank_field_is_an_empty_clue_unless_those_are_zeros(columns):
    (document,) = read(f'Rows,"1,1"\nColumns,{columns}')
    assert numbers(document.puzzle) == ([[1, 1]], [[1], [], [1]])


def test_an_empty_first_clue_is_no_part_of_its_heading():
    (document,) = read("rows [[], [2]]\ncols [[1], [1]]")
    assert numbers(document.puzzle) == ([[], [2]], [[1], [1]])


@pytest.mark.parametrize("columns", ["1\n-", "- 1\n- -", "A: 1\nB: -"])
def test_a_last_dash_stays_with_its_puzzle(columns):
    found = read(f"Rows\n1\nColumns\n{columns}\n" * 2)
    assert [numbers(each.puzzle) for each in found] == [([[1]], [[1], []])] * 2


def test_the_blank_line_between_the_lists_of_a_cwd_is_no_empty_clue():
    (document,) = finish(read_judged("2\n3\n2\n1\n\n2\n1\n\n", "a.cwd"))
    assert numbers(document.puzzle) == ([[2], [1]], [[2], [1], []])


def test_numbered_keys_are_held_to_a_stated_count():
    with pytest.raises(NonogramError, match=r"^there are 1 row clues, and the size calls for 2"):
        read('{"rowCount": 2, "rows": {"1": [1]}, "columns": {"1": [1]}}')


def test_another_program_s_marks_cost_no_puzzle():
    (document,) = read(KEY_FILES["key.json"].replace("{", '{"marks": ["##"],'))
    assert (document.puzzle, document.notes) == (KEY, (("left-out", "marks"),))


def test_inks_that_differ_only_in_case_are_not_merged():
    with pytest.raises(NonogramError, match='its own letter from a to z, and "G"'):
        read("Rows\n2G\n1r\n2g\nColumns\n1G 1r 1g\n1G 1g")


@pytest.mark.parametrize(
    "text",
    [
        "Rows\n#1 0\n#2 1 1\n#3 2\nColumns\n#1 2\n#2 1\n#3 1",
        "Rows\n#1:\n#2: 1 1\n#3: 2\nColumns\n#1: 2\n#2: 1\n#3: 1",
        "Rows #1: 0\n#2: 1 1\n#3: 2\nColumns #1: 2\n#2: 1\n#3: 1",
        "Rows\n#1 3\n0\n1 1\n2\nColumns\n2\n1\n1",
        'Rows,,"1,1",2\nColumns,2,1,1',
        'No,1,2,3\nRows,0,"1,1",2\nColumns,2,1,1',
        "rows =\n  [[], [1, 1], [2]]\ncols =\n  [[2], [1], [1]]\n" * 2,
    ],
)
def test_what_stands_before_a_clue_is_no_part_of_it(text):
    for document in read(text):
        assert numbers(document.puzzle) == ([[], [1, 1], [2]], [[2], [1], [1]])


def test_two_spaces_between_cells_are_no_empty_columns():
    (document,) = read("x     x\n   x  x\nx  x\n")
    assert document.picture == ((1, 0, 1), (0, 1, 1), (1, 1, 0))


def test_an_empty_clue_among_lines_that_cannot_be_read_is_no_picture():
    with pytest.raises(NonogramError):
        read("red 1 blue 1\n0\nblue 2\n\nred 1 blue 1\nblue 1 blue 1")


def test_the_numbers_of_a_picture_s_rows_and_columns_are_no_clues():
    (drawn,) = read(",0,1,2,3,4\n0,x,x,x,,\n1,,,,,\n2,x,x,,,\n3,,,,,\n4,x,,x,x,")
    assert numbers(drawn.puzzle)[0] == [[3], [], [2], [], [1, 2]]
    (stairs,) = read(",1,2,3,4\n1,,,,\n2,,,,\n3,,,,\n4,,,,")
    assert numbers(stairs.puzzle) == ([[1], [2], [3], [4]],) * 2
