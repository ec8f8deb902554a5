"""JSON with `rows` and `columns`, as many solvers have it, and our additions to that."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeAlias

from nonogram._errors import NonogramError
from nonogram._formats.document import (
    Document,
    credits_of,
    giving_cells,
    join_cells,
    look_up_cells,
    split_cells,
    with_cells,
)
from nonogram._formats.json_text import parse_json_values
from nonogram._formats.limits import MAX_TEXT_LINES
from nonogram._formats.raw_puzzle import NamedClue, RawPuzzle, parse_colour
from nonogram._formats.text_lines import heading_axis
from nonogram._model.cell import EMPTY, only
from nonogram._model.grid import Axis
from nonogram._model.limits import MAX_SIDE, check_size
from nonogram._model.notation import split_clue
from nonogram._model.palette import PLAIN

_FORMAT = "nonogram"
_NEWEST_VERSION = 2  # it adds given cells
_COMMENT_LINE = re.compile(r"^[ \t]*+//.*", re.MULTILINE)
_Fields: TypeAlias = dict[str, Any]


def read(text: str) -> Iterator[Document]:
    """Finds puzzles wherever they are: alone, one a line, in a list, or under some key."""
    pending = parse_json_values(_COMMENT_LINE.sub("", text, MAX_TEXT_LINES))[::-1]
    while pending:
        value = pending.pop()
        if isinstance(value, dict):
            fields = {heading_axis(k.strip()) or k.strip().lower(): v for k, v in value.items()}
            if isinstance(fields.get("row", fields.get("column")), list):
                yield _read_puzzle(fields)
                continue
            value = list(value.values())
        if isinstance(value, list):
            pending += [part for part in reversed(value) if isinstance(part, dict | list)]


def _read_puzzle(fields: _Fields) -> Document:
    version = fields.get("version")
    if fields.get("format") == _FORMAT and isinstance(version, int) and version > _NEWEST_VERSION:
        raise NonogramError("file-newer", version=version)
    rows, columns = _side(fields, "row", "height"), _side(fields, "column", "width")
    check_size(len(columns), len(rows))
    raw = RawPuzzle(
        [_clue(clue, "row", number) for number, clue in enumerate(rows, 1)],
        [_clue(clue, "column", number) for number, clue in enumerate(columns, 1)],
        _colours(fields),
        title=_text(fields, "title") or _text(fields, "name"),
        author=_text(fields, "author"),
        copyright=_text(fields, "copyright"),
    )
    puzzle = raw.puzzle()
    meanings = {name or "#": only(value) for name, value in raw.values().items()}
    meanings["."] = only(EMPTY)
    if fields.get("givens"):
        puzzle = giving_cells(puzzle, _cells(fields, "givens") or (), meanings)
    grids = (look_up_cells(_cells(fields, key), meanings, puzzle) for key in ("solution", "marks"))
    return with_cells(puzzle, *grids)


def _side(fields: _Fields, axis: Axis, size: str) -> list[object]:
    clues = fields.get(axis)
    if not isinstance(clues, list):
        raise NonogramError(f"no-{axis}-clues")
    if type(fields.get(size)) is int and fields[size] != len(clues):
        raise NonogramError(f"{axis}-count", found=len(clues), expected=fields[size])
    return clues


def _clue(value: object, axis: Axis, number: int) -> NamedClue:
    """A list of numbers, or of texts such as "3a", or the whole clue as one of those."""
    blocks = value if isinstance(value, list) else [value]
    try:
        if len(blocks) > MAX_SIDE:
            raise NonogramError("block-limit", count=len(blocks), limit=MAX_SIDE)
        return split_clue(" ".join(map(_block_text, blocks)))
    except NonogramError as error:
        raise error.at(axis, number) from None


def _block_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if type(value) not in (int, str):
        raise NonogramError("bad-clue", text=json.dumps(value))
    return str(value)


def _colours(fields: _Fields) -> dict[str, str]:
    colours = {}
    for key, value in fields.items():
        if key in ("colours", "colors") and isinstance(value, dict):
            for letter, text in value.items():
                if not (colour := parse_colour(str(text))):
                    raise NonogramError("bad-colour", text=str(text))
                colours[letter.lower()] = colour
        elif ("color" in key or "colour" in key) and isinstance(value, list) and value:
            raise NonogramError("foreign-colours", key=key)  # reading on would lose them
    return colours


def _text(fields: _Fields, key: str) -> str:
    return value if isinstance(value := fields.get(key), str) else ""


def _cells(fields: _Fields, key: str) -> Iterator[list[str]] | None:
    rows = fields.get(key)
    if not (rows and isinstance(rows, list) and all(isinstance(row, str) for row in rows)):
        return None
    return map(split_cells, rows)


def write(document: Document) -> str:
    puzzle = document.puzzle
    plain = puzzle.palette == PLAIN
    symbols = ".#" if plain else "." + "".join(ink.letter for ink in puzzle.palette)
    version = 2 if puzzle.givens else 1  # older programs would pass over given cells
    fields: _Fields = {"format": _FORMAT, "version": version, **credits_of(puzzle)}
    if not plain:
        fields["colours"] = dict(puzzle.palette)
    for key, clues in (("rows", puzzle.rows), ("columns", puzzle.columns)):
        fields[key] = [[n if plain else f"{n}{symbols[ink]}" for n, ink in c] for c in clues]
    for key, grid in zip(("givens", "solution", "marks"), document.grids(), strict=True):
        if grid:
            fields[key] = [join_cells(row, symbols) for row in grid]
    return "{\n" + ",\n".join(f'  "{k}": {_lay_out(v)}' for k, v in fields.items()) + "\n}\n"


def _lay_out(value: object) -> str:
    """One clue or row a line."""
    if isinstance(value, list):
        return "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"
    return json.dumps(value, ensure_ascii=isinstance(value, str) and not value.isprintable())
