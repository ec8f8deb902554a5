"""What cannot be read is refused with its place and its cause, and never misread."""

import re
import tracemalloc

import pytest

from nonogram._errors import NonogramError
from nonogram._formats.limits import MAX_BYTES, MEGABYTE
from nonogram._formats.reading import read
from tests.formats.samples import COLUMNS, KEY_FILES, NON, ROWS, xml

NESTED_ENTITIES = '<!DOCTYPE p [\n<!ENTITY a "aaaa">\n<!ENTITY b "&a;&a;&a;">]>\n'
STACKED = KEY_FILES["stacked.csv"]

REFUSALS = [
    ("", "it is empty"),
    ("Dear reader,\nthere is no puzzle today.", "no puzzle was found"),
    (b"\x89PNG\r\n\x1a\n", "this is an image"),
    (b"PK\x03\x04sheet.xml", "the spreadsheet is damaged"),
    (b"\x1f\x8b\x08", "save it as text, CSV or .xlsx"),
    (b"%PDF-1.7", "take a screenshot"),
    (KEY_FILES["key.nin"].replace("1 4", "1 ?"), "line 3: this format has no hidden numbers"),
    (f"title Clé à molette\n{NON}!".encode("cp1252"), "was read as Windows-1252, which is a guess"),
    (NON.replace("1 4", "1 four"), 'line 6: cannot read "1 four" as a clue'),
    (NON.replace("1 4", "1 -4"), "line 6: cannot read"),
    (NON.replace("1 4", "1 0 4"), "row 2: a block's length must be at least 1"),
    (NON.replace("1 4", "1O"), 'row 2: the palette has no ink "o"'),
    (NON.replace("1 4\n", ""), "line 5: there are 3 row clues, and the size calls for 4"),
    (NON.replace("7", "seven"), 'line 1: cannot read "seven" as a whole number'),
    (f"rows\n{ROWS}", "the column clues are missing"),
    (f"rows\n{ROWS}rows\n1\ncolumns\n{COLUMNS}", 'line 6: "rows" comes twice'),
    ("rows\n1\n\n1\ncolumns\n1 1", "line 3: a blank line here could be an empty clue"),
    (f"{ROWS}{COLUMNS}9", "12 clues were found, but no way to part them"),
    (
        "1 1 1\n0\n0\n1\n0\n1\n0\n1",
        "8 clues were found, but they part into rows and columns in several",
    ),
    ("3 1 2\n#.#\n##.", 'line 1: the numbers "3 1 2" belong neither'),
    (f"{NON}saved 1?0", "line 18: the saved position does not have"),
    (f"color a sky\n{NON}", 'line 1: "a sky" is not a colour'),
    (f"```\n{NON.replace('1 4', '1 !')}```", "line 7: cannot read"),
    (STACKED.replace("2", "n/a", 1), 'line 1: cannot read "n/a"'),
    (KEY_FILES["paper.csv"].replace("4", "#REF!"), 'line 4: cannot read "#REF!"'),
    (xml()[:200], "line 7: the XML is malformed or cut short"),
    (KEY_FILES["key.json"][:60], "line 2: the JSON is malformed or cut short"),
    ('{"rows": [[1], [null]], "cols": [[1]]}', 'row 2: cannot read "null"'),
    ('{"format": "nonogram", "version": 4, "rows": []}', "version 4, which needs a newer"),
    ("###\n#.\n###", "row 2: the grid's row has 2 cells"),
    ("P1" + " #" * 100, 'line 1: "P" is not a cell'),
    (STACKED.replace("#####", "#" * 3000 + "!"), "6 clues were found, but no way to part them"),
    ("1,,1,\n1,1,,\n", "column 4: a blank line here could be an empty clue"),
    ("1,,1\n1,1,\n,,\n,,\n", "row 4: a blank line here could be an empty clue"),
    (",2,1,1,\n1 1,,,,\n2,,,,", "column 4: a blank line here could be an empty clue"),
    ("Rows,Columns\n,-\n1 1,2\n2,1\n,1", "line 2: a blank line here could be an empty clue"),
    ("No,Rows,Cols\n,,-\n1,2,2\n2,4,2\n3,1 1,2\n4,,2", "line 2: a blank line here could be"),
    ("No,Rows,Cols\n,cells,cells\n1,2,2\n2,4,2\n3,1 1,2\n4,,2", 'line 2: cannot read "cells"'),
    (",,NaN,,\n,1,1,1,\n1,1,1,1,1", 'line 1: "N" is not a cell'),
    ('{"grid": [[1.0, 0.0], [NaN, 1.0]]}', '"NaN" is not a cell'),
    ("15x15#123456", "random seed"),
    ("https://puzz.link/p?nurikabe/5/5/g1z", '"nurikabe" puzzle'),
    (KEY_FILES["puzzlink.txt"][:-8], "cut short"),
    # Kinds of puzzle that are not supported.
    (": rows\n1\n?\n: columns\n2\n: end\n", 'line 3: "?" hides a number'),
    (NON.replace("1 4", "* 4"), 'line 6: cannot read "* 4" as a clue: * means no clue'),
    (xml(attributes=' type="triddler"'), "line 2: triddlers"),
    (f"#t\n{KEY_FILES['key.g']}", "line 1: triddlers"),
    (f"#d\n a:< white/black <<\n{KEY_FILES['key.g']}", "line 2: capped triangles"),
    (xml('<color name="a" char="◢">000/fff</color>\n'), "line 3: triangles"),
]

BEYOND_THE_LIMITS = [
    ("width 999999999\nheight 999999999\nrows\n1\ncolumns\n1", "limit is 250x250"),
    ("999999999 999999999\n1\n1", "limit is 250x250"),
    ("[Dimensions]\n999999999\n5\n", "limit is 250x250"),
    ("999999999x999999999:1/1", "limit is 250x250"),
    ("https://puzz.link/p?nonogram/999999999/999999999/z", "limit is 250x250"),
    (b"P4\n999999999 999999999\n\0", "limit is 250x250"),
    ("rows\n" + "1\n" * 251 + "columns\n1", "1x251, and the limit is 250x250"),
    ("#." * 126, "limit is 250x250"),
    ("rows\n" + "1 " * 251 + "\ncolumns\n1", "line 2: the clue has 251 numbers"),
    (re.sub("<line>", "".join(f'<line><count color="c{n}">1</count></line>' for n in range(27))
        + "<line>", xml(), count=1), "inks, and the limit is 26"),
    ("<puzzleset>" + "&copy;" * 300_001, "limit is 300000 elements"),
    ("[" * 100_000, "nested too deeply"),
    ("<puzzleset>" + "<a>" * 100_000, "line 1: the data is nested too deeply"),
    (xml("<title>&b;</title>", before=NESTED_ENTITIES), "line 2: XML entity definitions"),
    (xml(before='<!DOCTYPE p [<!ENTITY a SYSTEM "notes.txt">]>'), "XML entity definitions"),
    ("rows\n" + "1\n" * 300_001, "limit is 300000 lines"),
]  # fmt: skip


def name_of(value):
    return repr(value)[:40]


@pytest.mark.parametrize(("source", "message"), REFUSALS, ids=name_of)
def test_a_refusal_names_the_place_and_the_cause(source, message):
    with pytest.raises(NonogramError, match=re.escape(message)):
        read(source)


@pytest.mark.parametrize(("source", "message"), BEYOND_THE_LIMITS, ids=name_of)
def test_a_limit_is_stated_before_much_is_allocated(source, message):
    tracemalloc.start()
    try:
        with pytest.raises(NonogramError, match=re.escape(message)):
            read(source)
        assert tracemalloc.get_traced_memory()[1] < 8 * MEGABYTE
    finally:
        tracemalloc.stop()


def test_a_file_over_the_limit_is_not_looked_at():
    with pytest.raises(NonogramError, match="the limit is 16 MB"):
        read(NON.encode().ljust(MAX_BYTES + 1))


def test_a_pack_has_a_limit():
    assert len(read("1x1:1/1\n" * 5000)) == 5000
    with pytest.raises(NonogramError, match="the limit is 5000 puzzles"):
        read("1x1:1/1\n" * 5001)
