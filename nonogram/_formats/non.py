"""Steve Simpson's `.non`, packs of them, and clues typed under `rows` and `columns` headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from nonogram._errors import NonogramError
from nonogram._formats.document import Document, credits_of, giving_cells, look_up_cells, with_cells
from nonogram._formats.raw_puzzle import BLACK, NamedClue, RawPuzzle, parse_colour
from nonogram._formats.text_lines import (
    TextLine,
    at_line,
    counted_clues,
    heading_axis,
    quote,
    split_lines,
    text_line,
    title_in,
    trimmed,
    unclear_blank,
    unquote,
)
from nonogram._model.cell import EMPTY, known_value, only
from nonogram._model.grid import Axis
from nonogram._model.limits import MAX_SIDE, check_size
from nonogram._model.palette import PLAIN

_KEY = re.compile(r'["\s]*([^\W\d_]{2,})(?:"[,;\t])?[\s:：=,;]*(.*)', re.DOTALL)
_SYNONYMS = {"by": "author", "colour": "color", "licence": "license"}
_CREDIT_KEYS = {"title", "author", "copyright", "license"}
_KEYS = {"width", "height", "color", "givens", "goal", "saved", *_CREDIT_KEYS}
_LABEL = re.compile(r"(?:(?:row|col(?:umn)?|[rc]) ?)?(\d{1,3})(?:[:)]|\.\s)\s*(.*)", re.IGNORECASE)


@dataclass
class _Parts:
    """A puzzle's lines, sorted by what they are. A key's line holds only its value."""

    sides: dict[Axis, list[TextLine]] = field(default_factory=dict)
    keys: dict[str, TextLine] = field(default_factory=dict)
    colours: list[TextLine] = field(default_factory=list)
    preamble: list[TextLine] = field(default_factory=list)


def read(text: str) -> Iterator[Document]:
    for is_divider, lines in groupby(split_lines(text), _is_divider):
        parts = _Parts() if is_divider else _sort_lines(list(lines))
        # Equals signs also underline a title, which is not a puzzle.
        if parts.sides or parts.keys.keys() & {"width", "height"}:
            yield _read_puzzle(parts)


def _is_divider(line: TextLine) -> bool:
    return line.content.startswith("====") and not line.content.strip("=")


def _sort_lines(lines: Sequence[TextLine]) -> _Parts:
    parts = _Parts()
    side: list[TextLine] | None = None
    interruption = None  # the words that ended the last side
    for line in lines:
        key, value = _key_and_value(line)
        if axis := heading_axis(line.content):
            if axis in parts.sides:
                raise line.refuse("repeated-heading", text=line.content)
            side = parts.sides[axis] = []
        elif key in _KEYS and not (key == "givens" and _is_sentence(value)):
            parts.keys[key] = text_line(line.number, value)
            parts.colours += [parts.keys[key]] if key == "color" else []
            side, interruption = None, line
        elif not parts.sides:
            parts.preamble.append(line)
        elif line.is_comment() or line.is_rule():
            continue
        elif side is None:
            if interruption and line.is_clue():
                raise interruption.refuse("bad-clue", text=interruption.content)
        elif key and ("width" in parts.keys or (side and not side[-1].content)):
            side, interruption = None, line  # an unknown key, or a note below the clues
        else:
            side.append(line)
    return parts


def _is_sentence(value: str) -> bool:
    return bool(re.match(r"[^\W\d]+ +\w", value))


def _key_and_value(line: TextLine) -> tuple[str, str]:
    if _LABEL.match(line.content) or not (match := _KEY.match(line.text)):
        return "", ""
    key = match[1].lower()
    return _SYNONYMS.get(key, key), match[2]


def _read_puzzle(parts: _Parts) -> Document:
    width, height = _size(parts)
    texts = {key: unquote(line.text) for key, line in parts.keys.items()}
    raw = RawPuzzle(
        colours=dict(map(_declared_colour, parts.colours)),
        title=texts.get("title", "" if width else title_in(parts.preamble)),
        author=texts.get("author", ""),
        copyright=texts.get("copyright", texts.get("license", "")),
    )
    goal = parts.keys["goal"].content.lower() if "goal" in parts.keys else ""
    if not parts.sides and width and height and re.fullmatch(f"[01a-z]{{{width * height}}}", goal):
        raw.document_of([[c.strip("1") for c in row] for row in _rows(goal, width)], "0")
        return _with_cells(raw, goal, parts)
    if not (width and height):
        _check_counts(parts)
    raw.rows, raw.columns = _side(parts, "row", height), _side(parts, "column", width)
    _name_bare_numbers(raw)
    return _with_cells(raw, goal, parts)


def _size(parts: _Parts) -> tuple[int | None, int | None]:
    given = {key: parts.keys[key] for key in ("width", "height") if key in parts.keys}
    for line in given.values():
        if len(line.numbers()) != 1:
            raise line.refuse("bad-number", text=line.content)
    size = {key: line.numbers()[0] for key, line in given.items()}
    for key, line in given.items():
        if not 1 <= size[key] <= MAX_SIDE:
            with at_line(line.number):
                check_size(size.get("width", 1), size.get("height", 1))
    return size.get("width"), size.get("height")


def _check_counts(parts: _Parts) -> None:
    """Without a stated size, the lists are counted before any of their clues is read."""
    counts = {axis: sum(bool(x.content) for x in side) for axis, side in parts.sides.items()}
    check_size(counts.get("column") or 1, counts.get("row") or 1)


def _declared_colour(line: TextLine) -> tuple[str, str]:
    match = re.fullmatch(r"([a-z])[\s,;:=\"]+(\S+)", line.content.lower())
    if not (match and (colour := parse_colour(match[2]))):
        raise line.refuse("bad-colour", text=line.content)
    return match[1], colour


def _side(parts: _Parts, axis: Axis, expected: int | None) -> list[NamedClue]:
    if axis not in parts.sides or not (expected or trimmed(parts.sides[axis])):
        raise NonogramError(f"no-{axis}-clues")
    lines = _without_labels(parts.sides[axis])
    uses_zero = any(line.content == "0" for side in parts.sides.values() for line in side)
    if uses_zero:  # then blank lines are only spacing
        lines = [line for line in lines if line.content]
    if expected:
        return counted_clues(lines, axis, expected)
    lines = trimmed(lines)
    written = [line for line in lines if line.content]
    double_spaced = len(written) > 3 and written == lines[::2]
    if len(written) < len(lines) and not double_spaced:
        raise unclear_blank(lines)
    return [line.clue() for line in written]


def _without_labels(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """In a numbered list, `1. 2 2` is the first clue and not three blocks."""
    written = [line for line in lines if line.content]
    clues = []
    for position, line in enumerate(written, 1):
        match = _LABEL.fullmatch(line.content)
        if not match or int(match[1]) != position:
            return lines
        clues.append(text_line(line.number, match[2] or "0"))
    return clues if len(clues) > 1 else lines


def _name_bare_numbers(raw: RawPuzzle) -> None:
    """A bare number is black, so it shares its ink with a letter that is declared black."""
    black = next((letter for letter, colour in raw.colours.items() if colour == BLACK), "")
    for clue in (*raw.rows, *raw.columns):
        clue[:] = [(length, name or black) for length, name in clue]


def _with_cells(raw: RawPuzzle, goal: str, parts: _Parts) -> Document:
    puzzle, values = raw.puzzle(), raw.values()
    meanings = {name: only(value) for name, value in values.items()} | {"0": only(EMPTY)}
    for value, ink in enumerate(puzzle.palette, 1):
        if ink.colour == BLACK or puzzle.ink_count == 1:
            meanings["1"] = only(values.get("", value))
    givens, saved = parts.keys.get("givens"), parts.keys.get("saved")
    if givens:
        with at_line(givens.number):
            puzzle = giving_cells(puzzle, _rows(givens.content.lower(), puzzle.width), meanings)
    picture = look_up_cells(_rows(goal, puzzle.width), meanings, puzzle)
    if not (saved and saved.content):
        return with_cells(puzzle, picture, None)
    with at_line(saved.number):
        marks = look_up_cells(_rows(saved.content.lower(), puzzle.width), meanings, puzzle)
        return with_cells(puzzle, picture, marks)


def _rows(cells: str, width: int) -> Iterator[str]:
    return (cells[start : start + width] for start in range(0, len(cells), width))


def write(document: Document) -> str:
    puzzle = document.puzzle
    plain = puzzle.palette == PLAIN
    symbols = "01" if plain else "0" + "".join(ink.letter for ink in puzzle.palette)
    lines = [f"{key.replace('author', 'by')} {quote(t)}" for key, t in credits_of(puzzle).items()]
    lines += [f"width {puzzle.width}", f"height {puzzle.height}"]
    if not plain:
        lines += [f"color {letter} {colour}" for letter, colour in puzzle.palette]
    for heading, clues in (("rows", puzzle.rows), ("columns", puzzle.columns)):
        lines += ["", heading]
        for clue in clues:
            lines.append(",".join(f"{n}{'' if plain else symbols[ink]}" for n, ink in clue) or "0")
    for key, grid in zip(("givens", "goal", "saved"), document.grids(), strict=True):
        if grid:
            values = (known_value(options) for row in grid for options in row)
            cells = "".join("?" if value is None else symbols[value] for value in values)
            lines += ["", f'{key} "{cells}"']
    return "\n".join(lines) + "\n"
