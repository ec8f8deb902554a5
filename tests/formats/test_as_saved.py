"""Files as editors, spreadsheets and chat programs leave them give the same puzzle."""

import re

import pytest

from nonogram._formats.reading import read
from tests.formats.samples import COLUMNS, KEY, KEY_FILES, NON, ROWS, clues

FULL_WIDTH = str.maketrans("0123456789 ,", "０１２３４５６７８９\u3000，")

ANY_TEXT = {
    "a UTF-8 mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "line ends converted twice": lambda text: text.replace("\n", "\r\r\n"),
    "no last line end": lambda text: text.removesuffix("\n"),
    "blank lines around": lambda text: f"\n\n{text}\n\n\n",
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "spaces after": lambda text: text.replace("\n", "  \n"),
    "indented": lambda text: re.sub("(?m)^(?=.)", "  ", text),
    "capitals": str.upper,
    "a code block in a message": lambda text: f"Try this:\n```text\n{text}```\nGood luck\n",
    "a DOS end mark": lambda text: text + "\x1a",
}
LISTS = {
    "a title above": lambda text: f"The key, 3 May 2024\n\n{text}",
    "a comment above": lambda text: f"# saved by a program\n{text}",
    "full-width digits": lambda text: text.translate(FULL_WIDTH),
    "commas": lambda text: re.sub(r"(?<=\d) (?=\d)", ", ", text),
    "semicolons": lambda text: re.sub(r"(?<=\d)[ ,](?=\d)", ";", text),
    "tabs": lambda text: re.sub(r"(?<=\d)[ ,](?=\d)", "\t", text),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
}
TABLES = {
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "quoted": lambda text: re.sub(r"\d+", r'"\g<0>"', text),
    "decimal points": lambda text: re.sub(r"\d+", r"\g<0>.0", text),
    "exponents": lambda text: re.sub(r"\d+", lambda number: f"{int(number[0]):.2E}", text),
    "a title above": lambda text: f"The key,,,\n,,,\n{text}",
    "Excel's separator line": lambda text: "sep=;\n" + text.replace(",", ";"),
    "full-width digits": lambda text: text.translate(FULL_WIDTH),
    "empty rows below": lambda text: text + ",,,,,,\n,,,,,,\n",
}
LIST_FILES = ("key.non", "key.g", "key.nin", "key.mk", "key.cwd", "key.gno", "typed.txt")


def cases(changes, names):
    return [
        pytest.param(name, change(KEY_FILES[name]), id=f"{name} with {kind}")
        for kind, change in changes.items()
        for name in names
    ]


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        *cases(ANY_TEXT, KEY_FILES),
        *cases(LISTS, LIST_FILES),
        *cases(TABLES, ("paper.csv", "stacked.csv")),
    ],
)
def test_a_changed_file_gives_the_same_puzzle(name, saved):
    (document,) = read(saved if isinstance(saved, bytes) else saved.encode(), name)
    assert clues(document.puzzle) == clues(KEY)


@pytest.mark.parametrize(
    "text",
    [
        f"Columns:\n{COLUMNS}\nRows:\n{ROWS}",
        f"ROW CLUES\n{ROWS}cols\n{COLUMNS}",
        f"【行】\n{ROWS}【列】\n{COLUMNS}",
        f"rows\n1. 3\n2. 1 4\n3. 0\n4. 3 1\ncolumns\n{COLUMNS}",
        NON.replace("\n0\n", "\n\n"),
        f"// exported\n{KEY_FILES['key.json']}",
        "■■■□□□□\n■□■■■■□\n□□□□□□□\n■■■□□■□",
        "1,1,1,0,0,0,0\n1,0,1,1,1,1,0\n0,0,0,0,0,0,0\n1,1,1,0,0,1,0",
        "https://example.org/puzzles/js/pattern.html#"
        + KEY_FILES["pattern.txt"].replace(":", "%3A"),
    ],
)
def test_other_spellings(text):
    (document,) = read(text)
    assert clues(document.puzzle) == clues(KEY)


def test_a_separator_after_every_line_is_told_from_an_empty_last_column():
    for text, width in (("2,1,1,\n#####\n1,1,\n2,\n", 3), ("2,1,1, \n#####\n1,1\n2\n", 4)):
        assert read(text)[0].puzzle.width == width


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Clé à molette", "latin-1"),
        ("“Schlüssel”", "cp1252"),
        ("鍵のパズル", "shift_jis"),
        ("合鍵", "shift_jis"),
        ("Ключ 🔑", "utf-16"),
    ],
)
def test_a_title_survives_its_encoding(title, encoding):
    (document,) = read(f'title "{title}"\n{NON}'.encode(encoding))
    assert document.puzzle.title == title
