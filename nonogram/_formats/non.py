"""Steve Simpson's `.non`, packs of them, and clues typed under `rows` and `columns` headings."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from nonogram._errors import NonogramError
from nonogram._formats.colours import parse_colour
from nonogram._formats.document import Document
from nonogram._formats.draft import BLACK, Draft, NamedClue, look_up_cells, runs_in, with_cells
from nonogram._formats.headings import heading_axis
from nonogram._formats.text_lines import (
    TextLine,
    at_line,
    counted_clues,
    split_lines,
    trimmed,
    unclear_blank,
)
from nonogram._model.cell import EMPTY, known_value, only
from nonogram._model.grid import Axis, Grid, grid_of
from nonogram._model.limits import check_size
from nonogram._model.palette import PLAIN
from nonogram._model.puzzle import Puzzle

_KEY = re.compile(r"([^\W\d_]{2,})[\s:=,;]*(.*)", re.DOTALL)
_SYNONYMS = {"by": "author", "colour": "color"}
_KNOWN_KEYS = {"width", "height", "title", "author", "copyright", "color", "goal", "saved"}


@dataclass
class _Parts:
    """A puzzle's lines, sorted by what they are."""

    sides: dict[Axis, list[TextLine]] = field(default_factory=dict)
    keys: dict[str, TextLine] = field(default_factory=dict)  # each holds only its value
    colours: list[TextLine] = field(default_factory=list)
    preamble: list[str] = field(default_factory=list)


def read(text: str) -> Iterator[Document]:
    for is_divider, group in groupby(split_lines(text), lambda line: _is_divider(line.content)):
        lines = list(group)
        # A row of equals signs also underlines a title, which is not a puzzle.
        if not is_divider and any(
            heading_axis(x.content) or x.is_clue() or _key_of(x)[0] == "goal" for x in lines
        ):
            yield _read_puzzle(_sort_lines(lines))


def _is_divider(content: str) -> bool:
    return content.startswith("====") and not content.strip("=")


def _key_of(line: TextLine) -> tuple[str, str]:
    if not (match := _KEY.match(line.text.strip().lstrip('"'))):
        return "", ""
    key = match[1].lower()
    return _SYNONYMS.get(key, key), match[2]


def _sort_lines(lines: Sequence[TextLine]) -> _Parts:
    parts = _Parts()
    side: list[TextLine] | None = None
    interruption = None  # the words that ended the last side
    for line in lines:
        key, value = _key_of(line)
        if axis := heading_axis(line.content):
            if axis in parts.sides:
                raise NonogramError("repeated-heading", text=line.content).at("line", line.number)
            side = parts.sides[axis] = []
        elif line.content.startswith(("#", "//")) or re.fullmatch("---+", line.content):
            continue
        elif key in _KNOWN_KEYS:
            if key == "color":
                parts.colours.append(TextLine(line.number, value))
            parts.keys[key] = TextLine(line.number, value)
            side, interruption = None, line
        elif side is not None:
            if key and ("width" in parts.keys or (side and not side[-1].content)):
                side, interruption = None, line
            else:
                side.append(line)
        elif parts.sides and interruption and line.is_clue():
            raise NonogramError("bad-clue", text=interruption.content).at(
                "line", interruption.number
            )
        elif line.content and not parts.sides:
            parts.preamble.append(line.text.strip().strip(',;"'))
    return parts


def _read_puzzle(parts: _Parts) -> Document:
    width, height = _size(parts, "width"), _size(parts, "height")
    if width is not None or height is not None:
        with at_line(parts.keys["height" if width is None else "width"].number):
            check_size(1 if width is None else width, 1 if height is None else height)
    draft = Draft(
        colours=dict(map(_declared_colour, parts.colours)),
        title=_text(parts, "title"),
        author=_text(parts, "author"),
        copyright=_text(parts, "copyright"),
    )
    if parts.preamble and width is None and not draft.title:
        draft.title = parts.preamble[0]
    if not parts.sides and "goal" in parts.keys and width and height:
        draft.rows, draft.columns = _clues_of_goal(parts.keys["goal"], width, height)
    else:
        draft.rows, draft.columns = _side(parts, "row", height), _side(parts, "column", width)
    _name_bare_numbers(draft)
    puzzle = draft.puzzle()
    goal, saved = (_cells(parts.keys.get(key), draft, puzzle) for key in ("goal", "saved"))
    with at_line(parts.keys["saved"].number if saved is not None else 0):
        return with_cells(puzzle, goal, saved)


def _size(parts: _Parts, key: str) -> int | None:
    if (line := parts.keys.get(key)) is None:
        return None
    if not re.fullmatch("[0-9]{1,18}", line.content):
        raise NonogramError("bad-number", text=line.content).at("line", line.number)
    return int(line.content)


def _text(parts: _Parts, key: str) -> str:
    value = parts.keys[key].text.rstrip(",;\t ") if key in parts.keys else ""
    if len(value) > 1 and value[0] == value[-1] == '"':
        value = value[1:-1]
    return re.sub(r"&#?\w{1,32};", lambda entity: html.unescape(entity[0]), value)


def _declared_colour(line: TextLine) -> tuple[str, str]:
    match = re.fullmatch(r"([a-z])[\s,;:=\"]+(\S+)", line.content.lower())
    if not (match and (colour := parse_colour(match[2]))):
        raise NonogramError("bad-colour", text=line.content).at("line", line.number)
    return match[1], colour


def _side(parts: _Parts, axis: Axis, expected: int | None) -> list[NamedClue]:
    if axis not in parts.sides:
        raise NonogramError(f"no-{axis}-clues")
    if expected is not None:
        return counted_clues(parts.sides[axis], axis, expected)
    lines = trimmed(parts.sides[axis])
    written = [line for line in lines if line.content]
    uses_zero = any(line.content == "0" for side in parts.sides.values() for line in side)
    double_spaced = len(written) > 2 and written == lines[::2]
    if len(written) < len(lines) and not (uses_zero or double_spaced):
        raise unclear_blank(lines)
    return [line.clue() for line in written]


def _name_bare_numbers(draft: Draft) -> None:
    """A bare number is black, so it shares its ink with a letter that is declared black."""
    for letter, colour in draft.colours.items():
        if colour == BLACK:
            for clue in (*draft.rows, *draft.columns):
                clue[:] = [(length, name or letter) for length, name in clue]
            return


def _clues_of_goal(line: TextLine, width: int, height: int) -> tuple[list[NamedClue], ...]:
    cells = line.content.lower()
    if len(cells) != width * height or not re.fullmatch("[01a-z]+", cells):
        raise NonogramError("no-row-clues")
    names = [cell.strip("1") for cell in cells]
    return runs_in([names[start : start + width] for start in range(0, len(names), width)], "0")


def _cells(line: TextLine | None, draft: Draft, puzzle: Puzzle) -> Grid | None:
    if line is None:
        return None
    meanings = {name: only(value) for name, value in draft.values().items()}
    meanings["0"] = only(EMPTY)
    if "" in meanings or puzzle.ink_count == 1:
        meanings["1"] = meanings.get("", only(1))
    cells = line.content.lower()[: puzzle.width * puzzle.height + 1]
    rows = (cells[start : start + puzzle.width] for start in range(0, len(cells), puzzle.width))
    return look_up_cells(rows, meanings, puzzle)


def write(document: Document) -> str:
    puzzle = document.puzzle
    credits = {"title": puzzle.title, "by": puzzle.author, "copyright": puzzle.copyright}
    lines = [f'{key} "{_escape(text)}"' for key, text in credits.items() if text]
    lines += [f"width {puzzle.width}", f"height {puzzle.height}"]
    plain = puzzle.palette == PLAIN
    letters = ["0", "1"] if plain else ["0", *(ink.letter for ink in puzzle.palette)]
    if not plain:
        lines += [f"color {letter} {colour}" for letter, colour in puzzle.palette]
    for heading, clues in (("rows", puzzle.rows), ("columns", puzzle.columns)):
        lines += ["", heading]
        for clue in clues:
            lines.append(",".join(f"{n}{'' if plain else letters[ink]}" for n, ink in clue) or "0")
    goal = document.picture and grid_of(document.picture)
    for key, grid in (("goal", goal), ("saved", document.marks)):
        if grid:
            values = (known_value(options) for row in grid for options in row)
            lines += ["", f'{key} "{"".join("?" if v is None else letters[v] for v in values)}"']
    return "\n".join(lines) + "\n"


def _escape(text: str) -> str:
    """Keeps the text on its line and inside its quotes."""
    escaped = text.replace("&", "&amp;").replace('"', "&quot;")
    return "".join(c if c.isprintable() else f"&#{ord(c)};" for c in escaped)
