"""Pictures drawn in text, with or without separators between the cells."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from nonogram._errors import NonogramError
from nonogram._formats.document import Document
from nonogram._formats.raw_puzzle import RawPuzzle
from nonogram._formats.text_lines import TextLine, at_line, narrow, split_lines, title_in
from nonogram._model.limits import MAX_SIDE, check_size

_FILLED = "#■█▓⬛◼●*@1"
_EMPTY = ".□░⬜◻○·・_-0"
_CROSSES = "xX×"  # filled beside dots, but empty beside filled squares
_SEPARATORS = ',;\t "|\u3000\ufe0f'
_SYMBOLS = frozenset(_FILLED + _EMPTY + _CROSSES)
_COLOUR_ROW = re.compile("[a-z.]+")
_BACKGROUND = "."
_DROP_SEPARATORS = str.maketrans("", "", _SEPARATORS)


def read(text: str) -> Iterator[Document]:
    lines = split_lines(text)
    drawn = [index for index, line in enumerate(lines) if is_drawing(line)]
    if not drawn:
        raise NonogramError("no-puzzle")
    in_colour = all(_COLOUR_ROW.fullmatch(lines[index].content) for index in drawn)
    if in_colour:  # a row of letters alone looks like a word, but has the picture's width
        width = len(lines[drawn[0]].content)
        drawn += [i for i, x in enumerate(lines) if len(x.content) == width and x.content.islower()]
    body = lines[min(drawn) : max(drawn) + 1]
    rows = _rows(body)
    with at_line(body[0].number):
        check_size(max(map(len, rows.values())), len(rows))
    _check_rows(rows, names := _ink_names(set("".join(rows.values())), in_colour))
    raw = RawPuzzle(title=title_in(lines[: min(drawn)]))
    yield raw.document_of([[names[cell] for cell in row] for row in rows.values()], _BACKGROUND)


def is_drawing(line: TextLine) -> bool:
    """Whether it is mostly cells, so that a row with a slip in it does not pass for a title."""
    if "." in line.content and _COLOUR_ROW.fullmatch(line.content):
        return True
    cells = line.content[: 8 * MAX_SIDE].translate(_DROP_SEPARATORS)
    return 2 * sum(cell in _SYMBOLS for cell in cells) > len(cells)


def _rows(lines: Sequence[TextLine]) -> dict[TextLine, str]:
    """Each row's symbols. Where none of them stands for an empty cell, blanks do."""
    rows = {line: line.content.translate(_DROP_SEPARATORS) for line in lines if line.content}
    symbols = set().union(*rows.values())
    if not (symbols <= set(_FILLED) or symbols <= set(_CROSSES)):
        return rows
    width = max(len(line.text) for line in lines)
    if width > 8 * MAX_SIDE or len(lines) > MAX_SIDE:
        check_size(width, len(lines))
    if any(re.search("[,;\t]", line.text) for line in lines):
        fields = {line: re.split("[,;\t]", line.text) for line in lines}
        rows = {line: "".join(f.strip(' "') or " " for f in row) for line, row in fields.items()}
    else:
        rows = {line: narrow(line.text).rstrip() for line in lines}
    width = max(map(len, rows.values()))
    return {line: row.ljust(width).replace(" ", _BACKGROUND) for line, row in rows.items()}


def _ink_names(symbols: set[str], in_colour: bool) -> dict[str, str]:
    names = dict.fromkeys(_EMPTY, _BACKGROUND)
    if in_colour:
        return names | {letter: letter for letter in ascii_lowercase}
    crosses = "" if symbols.isdisjoint(_FILLED) else _BACKGROUND
    return names | dict.fromkeys(_FILLED, "") | dict.fromkeys(_CROSSES, crosses)


def _check_rows(rows: dict[TextLine, str], names: dict[str, str]) -> None:
    width = len(next(iter(rows.values())))
    filled: set[str] = set()
    for line, row in rows.items():
        for symbol in row:
            filled.update(symbol if symbol in _FILLED else "")
            if symbol not in names or len(filled) > 1:  # two such symbols may be two inks
                raise line.refuse("bad-cell", symbol=symbol, symbols="# .")
        if len(row) != width:
            raise line.refuse("grid-width", found=len(row), expected=width)
