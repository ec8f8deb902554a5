"""Pictures drawn in text, with or without separators between the cells."""

import re
from itertools import groupby
from string import ascii_letters

from nonogram._errors import placed
from nonogram._formats.document import Document
from nonogram._formats.guess.cells import check_margins
from nonogram._formats.raw_puzzle import BLACK, RawPuzzle, parse_colour
from nonogram._formats.text_lines import TextLine, narrow, split_lines, title_in, without_markdown
from nonogram._model.limits import MAX_SIDE, check_size
from nonogram._model.palette import TRIANGLES

_FILLED = "#■█▉▊▋▌▓▒⬛⚫◼◾▪●◆*@1"
_EMPTY = ".□░⬜⚪◻◽▫○◇·・_-0"
_CROSSES = "xX×"  # filled beside dots, but empty beside filled squares
_RINGS = "oO"  # filled beside dots, but empty beside crosses too
_SQUARES = [  # the symbols of an ink, its letter and its colour
    ("🟥🔴", "r", "red"), ("🟧🟠", "o", "orange"), ("🟨🟡", "y", "gold"), ("🟩🟢", "g", "green3"),
    ("🟦🔵", "b", "blue"), ("🟪🟣", "p", "purple"), ("🟫🟤", "n", "sienna"),
]  # fmt: skip
_INKS = {x: symbols for symbols, *_ in _SQUARES for x in symbols} | {x: x for x in TRIANGLES}
_SYMBOLS = frozenset(_FILLED + _EMPTY + _CROSSES).union(_INKS)
_DROP_SEPARATORS = str.maketrans("", "", ',;\t "|\u3000')
_COLOUR_ROW = re.compile(r"[a-z.◢-◥]+|[A-Z.◢-◥]+|[a-zA-Z.◢-◥]([ ,;\t][a-zA-Z.◢-◥])+")
_BACKGROUND = "."
_SIZE = re.compile(r"(\d{1,3})[\s,;x×]+(\d{1,3})")
_EDGE = re.compile(r" *[+┌└├╔╚┏┗][-=─━═][-=+─-╋═-╬]* *$")  # of a frame
_PLAINER = str.maketrans("│┃║", "|||", "\ufe0f")
_BLANK_CELL = re.compile(r'(?m)^[,;\t]|^ .*\n\d|[,;\t][ "]*[,;\t]|[01]{2}|\d  +\d')


def read(text: str) -> list[list[Document]]:
    """Blank lines part pictures, unless blanks are their empty cells or a part is a lone row."""
    text = text.translate(_PLAINER)
    lines = [line for line in without_markdown(split_lines(text)) if not _EDGE.match(line.text)]
    if _are_clues([line.text for line in lines if line.is_clue() and not line.is_comment()][1:]):
        return []
    groups = groupby(lines, lambda line: bool(line.text.strip()))
    parts = [list(part) for is_written, part in groups if is_written]
    drawn = ([line.content for line in part if _is_drawing(line)] for part in parts)
    are_apart = all(len(rows) > 1 and set(_EMPTY) & set("".join(rows)) for rows in drawn)
    return list(map(_readings, parts if len(parts) > 1 and are_apart else [lines]))


def _are_clues(numbers: list[str]) -> bool:
    """Below any size, a picture has only 0 and 1, which are in even rows if they stand apart."""
    widths = {len(row.translate(_DROP_SEPARATORS)) for row in numbers}
    is_ragged = (len(widths) > 1 or widths == {1}) and not _BLANK_CELL.search("\n".join(numbers))
    return is_ragged or any(re.search("[2-9]", row) for row in numbers)


def _readings(lines: list[TextLine]) -> list[Document]:
    """The picture must account for every line of numbers, but for a size that it has."""
    first = next((line for line in lines if line.is_clue() or _is_drawing(line)), None)
    if first and (size := _SIZE.fullmatch(first.content)):
        stated = sorted(map(int, size.groups()))
        below = _read_lines([line for line in lines if line is not first], is_sized=True)
        if found := [x for x in below if sorted((x.puzzle.width, x.puzzle.height)) == stated]:
            return found
        if not _is_drawing(first):  # `10 10` may be a row
            raise first.refuse("picture-size", width=size[1], height=size[2])
    found = _read_lines(lines, is_sized=False)
    is_ours = re.fullmatch(r"[#◢-◥]*+\.[#.◢-◥]*", "".join(line.content for line in lines))
    return [found[0]._replace(notes=())] if is_ours and not found[1:] else found


def _read_lines(lines: list[TextLine], is_sized: bool) -> list[Document]:
    drawn = [at for at, line in enumerate(lines) if _is_drawing(line)]
    if not drawn or (lines[2:] and not drawn[1:] and lines[drawn[0]].content in ("0", "#", "---")):
        return []  # a lone sign is an empty clue, or parts two lists
    in_letters = all(_COLOUR_ROW.fullmatch(lines[at].content) for at in drawn)
    in_letters &= any("." in lines[at].content for at in drawn)
    for at, line in enumerate(lines[: 4 * MAX_SIDE]):
        is_spacing = at < drawn[0] and not line.text.strip(',;\t"') and title_in(lines[:at][-1:])
        drawn += [at] if _is_row_like(lines[drawn[0]], line, in_letters) and not is_spacing else []
    start, end = min(drawn), max(drawn) + 1
    for line in lines[:start] + lines[end:]:
        if line.is_clue() and not line.is_comment() and not re.search(r"\d[-/:]\d", line.content):
            raise line.refuse("stray-numbers", text=line.content)
    pictures = [cells := _inks(lines[start:end], in_letters, is_sized)]
    if all(row[::2] == row[1::2] for row in cells):  # in a terminal, two blocks make a square
        pictures.insert(not any("█" in line.text for line in lines), [row[::2] for row in cells])
    if start and re.fullmatch("[,;\t]+", lines[start - 1].text):  # below a title, perhaps a row
        pictures.append(_inks(lines[start - 1 : end], in_letters, is_sized=True))
    raw = RawPuzzle(title=title_in(lines[:start]))
    raw.letters = {symbols: letter for symbols, letter, _ in _SQUARES}
    raw.colours = {symbols: parse_colour(colour) or "" for symbols, _, colour in _SQUARES}
    raw.colours |= {"": BLACK} | {shape: BLACK + shape for shape in TRIANGLES}
    return [raw.document_of(picture, _BACKGROUND).read_as("picture") for picture in pictures]


def _is_drawing(line: TextLine) -> bool:
    """Whether it is mostly cells, so that a row with a slip in it does not pass for a title."""
    if "." in line.content and _COLOUR_ROW.fullmatch(line.content):
        return True
    cells = line.content[: 8 * MAX_SIDE].translate(_DROP_SEPARATORS)
    is_rings = bool(cells) and _SYMBOLS.union(_RINGS).issuperset(cells)
    return is_rings or 2 * sum(cell in _SYMBOLS for cell in cells) > len(cells)


def _is_row_like(model: TextLine, line: TextLine, in_letters: bool) -> bool:
    """A row of letters alone, a blank row and a row with a bad cell may look like no drawing."""
    if in_letters and _COLOUR_ROW.fullmatch(line.content):
        return len(line.content) == len(model.content)
    first, *others = (field.strip(' "') for field in re.split("[,;\t|]", line.text))
    is_title = first and not _SYMBOLS & {first, *others}
    is_blank = line.text == " " * len(model.text)
    return is_blank or (len(others) == len(re.findall("[,;\t|]", model.text)) > 1 and not is_title)


def _cells(line: TextLine) -> str:
    """Its symbols, with a space for each blank cell."""
    text = re.sub(r"^ *\|(.*)\| *$", r"\1", narrow(line.text))  # without a frame
    fields = [field.strip(' "').replace("██", "█") or " " for field in re.split("[,;\t|]", text)]
    return "".join(fields) if fields[1:] else text.replace('"', "")


def _inks(lines: list[TextLine], in_letters: bool, is_sized: bool) -> list[list[str]]:
    """Each cell's ink. Where no symbol stands for an empty cell, blanks do."""
    rows = {line: line.content.translate(_DROP_SEPARATORS) for line in lines if line.content}
    with placed("line", lines[0].number):
        check_size(max(map(len, rows.values())), len(rows))
    names = _ink_names(symbols := "".join(rows.values()), in_letters)
    is_table = any(re.search("[,;\t]", line.text) for line in rows)
    patterns = {re.sub(r"\S", "#", _cells(line)) for line in rows}
    has_few_zeros = is_table and len(patterns) > len(set(map(len, patterns))) == 1  # among blanks
    if has_few_zeros or _BACKGROUND not in map(names.get, symbols):
        lines = [line for line in lines if line.text.strip(" ") or not is_table]
        texts = list(map(_cells, lines))
        if len(set(map(len, texts))) > 1 and not is_table:  # or else spaces fill the rows out
            texts = list(map(str.rstrip, texts))
        check_size((width := max(map(len, texts))) // 2 + 1, len(texts))
        texts = [text.ljust(width) for text in texts]
        rows = dict(zip(lines, texts if is_table else _unspaced(texts), strict=True))
        if not is_sized and "|" not in lines[0].text and names.keys() >= set(symbols):
            check_margins(rows.values(), map("".join, zip(*rows.values(), strict=False)))
    for line, row in rows.items():
        if symbol := next((symbol for symbol in row if symbol not in names), ""):
            raise line.refuse("bad-cell", symbol=symbol, symbols="# .")
    return [[names[symbol] for symbol in row] for row in rows.values()]


def _unspaced(rows: list[str]) -> list[str]:
    """Spaces between the cells are no empty columns."""
    taken = {at for row in rows for at, symbol in enumerate(row) if symbol != " "}
    pitches = (n for n in (3, 2) if len(rows[0]) > 2 * n and len({at % n for at in taken}) == 1)
    pitch = next(pitches, 1)
    return [row[min(taken, default=0) % pitch :: pitch] for row in rows]


def _ink_names(symbols: str, in_letters: bool) -> dict[str, str]:
    """Only the first symbol for a filled cell is known, since a second may be another ink."""
    names = dict.fromkeys(_EMPTY + " ", _BACKGROUND) | _INKS
    if in_letters:
        return names | {letter: letter.lower() for letter in ascii_letters}
    squares = [symbol for symbol in symbols if symbol in _FILLED][:1]
    filled = squares or (_CROSSES if set(symbols) & set(_CROSSES) else _RINGS)
    return names | dict.fromkeys(_CROSSES + _RINGS, _BACKGROUND) | dict.fromkeys(filled, "")
