"""Layouts that need the solver to judge them, as people type and export them."""

import io
import json
import random
import zipfile
from itertools import zip_longest
from string import ascii_uppercase

import pytest

import nonogram
from nonogram._cli.main import main
from nonogram._errors import NonogramError
from nonogram._judging import read_judged
from nonogram._task import finish
from tests import oracle
from tests.formats.samples import (
    BUOY,
    COLUMNS,
    KEY,
    KEY_FILES,
    KEY_PICTURE,
    ROWS,
    cells,
    clues,
    workbook,
)

INKS = {1: ("r", "Red", "255 0 0"), 2: ("b", "Blue", "0 0 255")}


def spelt(clue, inside=" "):
    return inside.join(str(length) for length, _ in clue) or "0"


def listed(side, form, inside=" ", first=1):
    return "".join(
        form.format(n=at + first, a=ascii_uppercase[at], k=len(clue), c=spelt(clue, inside)) + "\n"
        for at, clue in enumerate(side)
    )


def lists(form, top="", between="", **style):
    def write(r, c):
        above, middle = (text.format(w=len(c), h=len(r)) for text in (top, between))
        return above + listed(r, form, **style) + middle + listed(c, form, **style)

    return write


def headed(form, **style):
    return lists(form, "Rows\n", "Columns\n", **style)


def counted(r, c, inside, between):
    each = (inside.join(map(str, [len(clue), *(n for n, _ in clue)])) for clue in r + c)
    return f"{len(c)}{inside}{len(r)}\n{between.join(each)}\n"


def beside(header, form, inside=" "):
    def write(r, c):
        texts = ([spelt(x, inside) for x in side] + [""] * 20 for side in (r, c))
        pairs = list(zip(*texts, strict=False))[: max(len(r), len(c))]
        return header + "".join(form.format(*pair, n=n) for n, pair in enumerate(pairs, 1))

    return write


def spread(r, c):
    padded = ([[str(n) for n, _ in x] or ["0"] for x in side] + [[]] * 20 for side in (r, c))
    pairs = list(zip(*padded, strict=False))[: max(len(r), len(c))]
    rows = (",".join((a + [""] * 7)[:7] + b) for a, b in pairs)
    return "Row clues,,,,,,,Column clues\n" + "\n".join(rows)


def lengths(side):
    return [[length for length, _ in clue] for clue in side]


LISTS = {
    "numbered with tabs": headed("{n}\t{c}"),
    "numbered cells": headed("{n},{c}", inside=","),
    "numbered from 0": headed("{n} {c}", first=0),
    "numbered with a dash": headed("{n} - {c}", inside=", "),
    "lettered": headed("{a}) {c}"),
    "numbered, no headings": lists("{n}: {c}"),
    "numbered cells, no headings": lists("{n}\t{c}", inside="\t"),
    "numbered, a blank between": lists("{n}. {c}", between="\n"),
    "Row 1, Column A": lambda r, c: listed(r, "Row {n}: {c}") + listed(c, "Column {a}: {c}"),
    "side by side, aligned": beside("Rows                Columns\n", "{:20}{}\n"),
    "side by side, each numbered": lambda r, c: (
        "Row,Clue,Column,Clue\n"
        + "".join(
            f"{left},{right}\n"
            for left, right in zip_longest(
                *(listed(side, "{n},{c}").splitlines() for side in (r, c)), fillvalue=","
            )
        )
    ),
    "R1 and C1": lambda r, c: listed(r, "R{n} {c}") + listed(c, "C{n} {c}"),
    "two Markdown tables": lists(
        "| {n} | {c} |", "| Row | Clue |\n|---|---|\n", "\n| Column | Clue |\n|:-:|:--|\n"
    ),
    "Markdown bullets": lists("* {c}", "# Cat\n\n## Rows\n\n", "\n## Columns\n\n"),
    "dashes": headed("{c}", inside="-"),
    "underlined": lists("{c}", "Rows\n====\n", "\nColumns\n=======\n"),
    "counted": lambda r, c: counted(r, c, " ", "\n"),
    "counted, a number a line": lambda r, c: counted(r, c, "\n", "\n"),
    "counted, on one line": lambda r, c: counted(r, c, " ", " "),
    "counted, no size": lambda r, c: counted(r, c, " ", "\n").partition("\n")[2],
    "each list led by its length": lists("{c}", "{h}\n", "{w}\n"),
    "a size with the inks": lists("{c}", "{w} {h} 1\n"),
    "a size in the title": lists("{c}", "Cat ({w}x{h})\n"),
    "side by side": beside("Rows;Columns\n", "{};{}\n", ","),
    "side by side, numbered": beside("No,Row clue,Column clue\n", '{n},"{}","{}"\n', ","),
    "side by side in Markdown": beside("| Rows | Cols |\n| :- | :- |\n", "| {} | {} |\n"),
    "side by side, a number a cell": spread,
    "records": lambda r, c: "id,type,clue\n" + listed(r, "{n},row,{c}") + listed(c, "{n},col,{c}"),
    "records, type first": lambda r, c: listed(r, "row;{n};{c}") + listed(c, "column;{n};{c}"),
    "TOML": lambda r, c: f'title = "Cat"\n[clues]\ncolumns = {lengths(c)}\nrows = {lengths(r)}',
    "TOML strings": lists("  {c}", 'rows = """\n', '"""\ncolumns = """\n'),
    "INI": lists("{n}={c}", "[Rows]\n", "[Columns]\n", inside=","),
    "JSON by number": lambda r, c: json.dumps(
        {"rows": dict(enumerate(lengths(r), 1)), "cols": dict(enumerate(lengths(c), 1))}
    ),
    "JSON objects": lambda r, c: json.dumps(
        {
            key: [{"index": at, "clues": clue} for at, clue in enumerate(lengths(side))]
            for key, side in (("rows", r), ("columns", c))
        }
    ),
}
LISTS["TOML strings"] = lambda r, c, write=LISTS["TOML strings"]: write(r, c) + '"""\n'


def inked(form, inside=" ", top="rows\n", between="columns\n"):
    def text(side):
        blocks = ((form.format(n, *INKS[ink], i=ink) for n, ink in clue) for clue in side)
        return "".join((inside.join(clue) or "0") + "\n" for clue in blocks)

    return lambda r, c: top.format(w=len(c), h=len(r)) + text(r) + between + text(c)


def inked_json(block):
    return lambda r, c: json.dumps(
        {"colors": ["#ff0000", "#0000ff"]}
        | {k: [[block(*b) for b in clue] for clue in s] for k, s in (("rows", r), ("cols", c))}
    )


COLOURS = {
    "run together": inked("{0}{1}", ""),
    "a colon": inked("{0}:{1}", ",", "{w} {h}\n", ""),
    "names": inked("{0} {2}", ", "),
    "ink first": inked("{1}{0}"),
    "numbers": inked("{0}:{i}", " ", "{w} {h}\n", "\n"),
    "red, green and blue": inked("{0} {3}"),
    "JSON pairs": inked_json(lambda n, ink: [n, ink]),
    "JSON objects": inked_json(lambda n, ink: {"color": ink - 1, "count": n}),
}


def drawn(filled, empty, inside="", top=""):
    return lambda rows: (
        top + "".join(inside.join(filled if cell else empty for cell in row) + "\n" for row in rows)
    )


PICTURES = {
    "ones in cells": drawn("1", "", ","),
    "crosses in cells": drawn("x", "", "\t"),
    "floats": drawn("1.0", "0.0", ","),
    "NumPy's floats": drawn(f"{1:.18e}", f"{0:.18e}", " "),
    "crosses and rings": drawn("X", "O", " "),
    "rings": drawn("o", "-", top="Zoo\n"),
    "double blocks": drawn("██", "░░"),
    "Markdown": lambda rows: drawn("#", ".", " | ")(rows),
}


def random_picture(chance, inks=1):
    width, height = chance.choices(range(3, 12), k=2)
    values = [0, *range(1, inks + 1), *range(1, inks + 1)]
    return [tuple(chance.choices(values, k=width)) for _ in range(height)]


def judged(source):
    return finish(read_judged(source))


def shape(sides):
    """Inks by their first use, since their order in a palette is free."""
    order = list(dict.fromkeys(ink for side in sides for clue in side for _, ink in clue))
    return [[[(n, order.index(ink)) for n, ink in clue] for clue in side] for side in sides]


@pytest.mark.parametrize("kind", [*LISTS, *(f"inks: {kind}" for kind in COLOURS)])
def test_lists_give_their_puzzle(kind):
    chance, write = random.Random(kind), LISTS.get(kind) or COLOURS[kind.removeprefix("inks: ")]
    for _ in range(12):
        sides = oracle.clues(random_picture(chance, 1 if kind in LISTS else 2))
        (document,) = judged(text := write(*sides))
        assert shape(clues(document.puzzle)) == shape(sides), text


@pytest.mark.parametrize("kind", LISTS)
def test_a_typo_is_kept_for_the_typo_finder_or_refused(kind):
    chance = random.Random(kind)
    for _ in range(6):
        rows, columns = oracle.clues(random_picture(chance))
        at = chance.choice([at for at, clue in enumerate(rows) if clue])
        rows = (*rows[:at], ((rows[at][0][0] + 1, 1), *rows[at][1:]), *rows[at + 1 :])
        try:
            (document,) = judged(text := LISTS[kind](rows, columns))
        except NonogramError as error:
            assert (kind, error.code) == ("counted, no size", "unbalanced"), text
        else:
            assert clues(document.puzzle) == (rows, columns), text
            assert "no-match" in [note.code for note in document.notes]


@pytest.mark.parametrize("kind", PICTURES)
def test_pictures_keep_their_blank_edges(kind):
    chance = random.Random(kind)
    for _ in range(8):
        rows = [(0, *row, 0) for row in random_picture(chance)]
        rows = [(0,) * len(rows[0]), *rows, (0,) * len(rows[0])]
        (document,) = judged(text := PICTURES[kind](rows))
        assert (document.picture, document.layout) == (tuple(rows), "picture"), text


@pytest.mark.parametrize("kind", ["names", "red, green and blue", "JSON pairs", "JSON objects"])
def test_inks_keep_their_colours(kind):
    (document,) = judged(COLOURS[kind](*clues(BUOY)))
    colours = [document.puzzle.palette[ink - 1].colour for _, ink in document.puzzle.rows[1]]
    assert colours == ["#0000ff", "#ff0000", "#0000ff"]


@pytest.mark.parametrize("text", ['"Key"\n1,0,1\n1,1,0', "1,0;0,0;1,0\n1,0;1,0;0,0"])
def test_a_comma_parts_cells_or_decimals(text):
    assert judged(text)[0].picture == ((1, 0, 1), (1, 1, 0))


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (",,\n1,,1\n1,1,", "000 101 110"),
        ("1,,1\n1,1,\n,,", "101 110 000"),
        (",1,1,\n,1,,", "0110 0100"),
        ("1,,1,\n1,1,,0", "1010 1100"),
        ("1,,1\n1,1,\n,,\n0,,", "101 110 000 000"),
        (",1,\n1,,\n,,0", "010 100 000"),
        ("4 2\n1,,1,\n1,1,,", "1010 1100"),
        ("1,0,1,\n1,1,0,\n,,,\n,,,", "101 110"),
        ('{"grid": [["0", null, "0"], ["0", "0", null]]}', "101 110"),
    ],
)
def test_a_table_keeps_the_blank_edges_that_are_cells(text, rows):
    assert judged(text)[0].picture == tuple(tuple(map(int, row)) for row in rows.split())


@pytest.mark.parametrize(
    "text",
    [
        "No,Row clue,Column clue\n1,1 1,2\n2,2,1\n3,,1\nTotal,,4",
        "Rows,Columns\n1 1,2\n2,1\n,1\nTotal,4",
        ",2,1,1\n1 1,,,\n2,,,\nTotal,2,1,1",
        "Rows\n1: 1 1\n2: 2\nColumns\nA: 2\nB: 1\nC: 1",
    ],
)
def test_totals_and_numbering_are_no_clues(text):
    assert clues(judged(text)[0].puzzle) == oracle.clues(((1, 0, 1), (1, 1, 0)))


def test_a_row_with_a_bad_cell_is_no_title():
    with pytest.raises(NonogramError, match="line 1"):
        judged("0,NaN,1,0\n1,1,1,1\n1,0,0,1")


def test_two_pictures_stay_two():
    found = judged(f"Key\n{KEY_FILES['art.txt']}\nDot\n#.\n..\n")
    assert [(x.puzzle.title, x.puzzle.width) for x in found] == [("Key", 7), ("Dot", 2)]


def test_the_reading_with_a_solution_wins():
    upwards = "".join(reversed(ROWS.splitlines(keepends=True)))
    (document,) = judged(f"7 4\n{upwards}{COLUMNS}")
    assert (clues(document.puzzle), document.layout) == (clues(KEY), "backwards")
    assert any(("no-solution", "") in other.notes for other in document.others)


def test_hidden_numbers_in_numbered_lists():
    (document,) = judged("rows\n1\t1 ?\n2\t*\ncolumns\n1\t2\n2\t1\n3\t?")
    assert document.puzzle == judged("rows\n1 ?\n*\ncolumns\n2\n1\n?")[0].puzzle


def test_every_door_says_the_guess(tmp_path, capsys):
    text = "Rows\n1\t1 1\n2\t3\n3\t1\nColumns\n1\t2\n2\t2\n3\t2\n"
    with pytest.warns(UserWarning, match="^read as numbered lists, 3 by 3$"):
        assert nonogram.read(text)[0].width == 3
    (tmp_path / "a.txt").write_text(text)
    (tmp_path / "grid.txt").write_bytes("■□■\n???\n???\n".encode("shift_jis"))
    main(["solve", str(tmp_path / "a.txt"), "--grid", str(tmp_path / "grid.txt")])
    said = capsys.readouterr().err
    assert "read as numbered lists, 3 by 3" in said
    assert "--encoding" in said


@pytest.mark.parametrize(
    "sheets",
    [
        {"Key": cells(KEY_FILES["paper.csv"])},
        {"Key": cells(KEY_FILES["typed.txt"], " ")},
        {"Key": KEY_PICTURE},
        {"Columns": cells(COLUMNS, " "), "Rows": cells(ROWS)},
    ],
)
def test_a_workbook(sheets):
    (document,) = judged(workbook(**sheets, Notes=[["Bought in May"]]))
    assert clues(document.puzzle) == clues(KEY)
    assert ("left-out", "Notes") in document.notes


@pytest.mark.parametrize("part", ["fill", "font"])
def test_the_colours_of_numbers_are_inks_unless_they_only_mark_the_sides(part):
    def sheet(red, blue, top_red, top_blue):
        red, blue, top_red, top_blue = ((part, each) for each in (red, blue, top_red, top_blue))
        return [
            ["", "", "", (1, *top_blue), (2, *top_red), (1, *top_blue)],
            ["", "", (1, *red)],
            [(1, *blue), (1, *red), (1, *blue)],
        ]

    (document,) = judged(workbook(Buoy=sheet("ff0000", "0000ff", "ff0000", "0000ff")))
    colours = [ink.colour for ink in document.puzzle.palette]
    assert [colours[block.ink - 1] for block in document.puzzle.rows[1]] == [
        "#0000ff",
        "#ff0000",
        "#0000ff",
    ]
    (document,) = judged(workbook(Buoy=sheet("cccccc", "cccccc", "ffff00", "ffff00")))
    assert len(document.puzzle.palette) == 1


def test_marked_cells_keep_their_colours():
    red, blue = ("x", "fill", "ff0000"), ("x", "fill", "0000ff")
    (document,) = judged(workbook(Buoy=[["", red], [blue, red, blue]]))
    assert clues(document.puzzle) == clues(BUOY)


def test_coloured_cells_are_a_picture():
    rows = [["", "#ff0000", "#ffffff"], ["#0000ff", "#ff0000", "#0000ff"]]
    (document,) = judged(workbook(Buoy=rows))
    assert clues(document.puzzle) == clues(BUOY)
    assert [ink.colour for ink in document.puzzle.palette] == ["#ff0000", "#0000ff"]


@pytest.mark.parametrize(
    ("padding", "message"), [(b" " * (17 << 20), "16 MB"), (b"<c/>" * 300_001, "300000 elements")],
    ids=["bytes", "elements"],
)  # fmt: skip
def test_a_workbook_is_held_to_the_limits_once_unpacked(padding, message):
    content = io.BytesIO(workbook(Key=KEY_PICTURE))
    with zipfile.ZipFile(content, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings2.xml", padding)
    with pytest.raises(NonogramError, match=message):
        judged(content.getvalue())
