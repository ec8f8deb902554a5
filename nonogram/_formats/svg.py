"""A puzzle to print. It shows the document's picture if it has one, and otherwise its marks.

In colour every block and filled cell also carries its ink's letter, for printers that have none.
"""

import unicodedata
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from nonogram._formats.document import Document
from nonogram._formats.xml_tree import escape
from nonogram._model.cell import EMPTY, known_value
from nonogram._model.clue import Block
from nonogram._model.grid import Grid, grid_of
from nonogram._model.palette import Ink
from nonogram._model.puzzle import Puzzle

_CELL = 24
_MARGIN = 24
_NARROWEST_TEXT = 280
_TITLE_SIZE, _CREDIT_SIZE = 20, 11
_MOST_TEXT_LINES = 3


class _Corner(NamedTuple):
    """Where the grid's first cell starts."""

    x: int
    y: int


def write(document: Document) -> str:
    puzzle = document.puzzle
    left, top = (_CELL * max(1, *map(len, side)) for side in (puzzle.rows, puzzle.columns))
    board = left + _CELL * puzzle.width
    credit = " · ".join(filter(None, (puzzle.author, puzzle.copyright)))
    room = max(board, _NARROWEST_TEXT) if puzzle.title or credit else board
    titles, credits = _wrap(puzzle.title, room / _TITLE_SIZE), _wrap(credit, room / _CREDIT_SIZE)
    corner = _Corner(
        _MARGIN + (room - board) // 2 + left,
        _MARGIN + 26 * len(titles) + (12 if titles else 0) + top,
    )
    bottom = corner.y + _CELL * puzzle.height
    width, height = room + 2 * _MARGIN, bottom + 15 * len(credits) + 9 * bool(credits) + _MARGIN
    grid = grid_of(document.picture) if document.picture else document.marks
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif"'
        ' text-anchor="middle" role="img">',
        f"<title>{escape(puzzle.title) or f'{puzzle.width}×{puzzle.height}'}</title>",
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        *(
            _text(width // 2, _MARGIN + 18 + 26 * n, line, _TITLE_SIZE, ' font-weight="bold"')
            for n, line in enumerate(titles)
        ),
        *_clues(puzzle, corner),
        *(_cells(grid, puzzle, corner, crosses=not document.picture) if grid else ()),
        *_rules(puzzle, corner, left, top),
        *(
            _text(width // 2, bottom + 21 + 15 * n, line, _CREDIT_SIZE, ' fill="#555"')
            for n, line in enumerate(credits)
        ),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _clues(puzzle: Puzzle, corner: _Corner) -> Iterator[str]:
    for line in puzzle.lines():
        clue = puzzle.clue(line) or (Block(0),)
        for offset, block in enumerate(clue, -len(clue)):
            row, column = line.cell(offset)
            x, y = corner.x + _CELL * column, corner.y + _CELL * row
            number = str(block.length)
            if puzzle.ink_count == 1 or not block.length:
                yield _text(x + _CELL // 2, y + 17, number, 14 if len(number) < 3 else 11)
                continue
            yield from _coloured_block(x, y, number, puzzle.palette[block.ink - 1])


def _coloured_block(x: int, y: int, number: str, ink: Ink) -> Iterator[str]:
    """Black on a tint reads well in grey. The letter is raised, or `1o` would be taken for 10."""
    box = f'x="{x + 2}" y="{y + 2}" width="{_CELL - 4}" height="{_CELL - 4}" rx="3"'
    paint = f'fill="{ink.colour}" fill-opacity=".3" stroke="{ink.colour}" stroke-width="1.5"'
    yield f"<rect {box} {paint}/>"
    size = (14, 11, 8)[min(len(number), 3) - 1]
    yield (
        f'<text x="{x + _CELL // 2}" y="{y + 17}" font-size="{size}">{number}'
        f'<tspan dy="-5" font-size="{size * 2 // 3 + 1}">{ink.letter}</tspan></text>'
    )


def _cells(grid: Grid, puzzle: Puzzle, corner: _Corner, crosses: bool) -> Iterator[str]:
    places: dict[int | None, list[tuple[int, int]]] = {}
    for row, cells in enumerate(grid):
        for column, options in enumerate(cells):
            place = corner.x + _CELL * column, corner.y + _CELL * row
            places.setdefault(known_value(options), []).append(place)
    if crosses and EMPTY in places:
        path = "".join(f"M{x + 8} {y + 8}l8 8m0-8l-8 8" for x, y in places[EMPTY])
        yield f'<path d="{path}" stroke="#777" stroke-width="1.5" fill="none"/>'
    for value, ink in enumerate(puzzle.palette, 1):
        if value in places:
            path = "".join(f"M{x} {y}h{_CELL}v{_CELL}h-{_CELL}z" for x, y in places[value])
            yield f'<path d="{path}" fill="{ink.colour}"/>'
        if value in places and puzzle.ink_count > 1:
            fill = f' fill="{_on(ink)}" fill-opacity=".8"'
            yield from (
                _text(x + _CELL // 2, y + 15, ink.letter, 11, fill) for x, y in places[value]
            )


def _rules(puzzle: Puzzle, corner: _Corner, left: int, top: int) -> Iterator[str]:
    """Every line runs on through the clues. Every fifth, and the border, is heavy."""
    right, bottom = corner.x + _CELL * puzzle.width, corner.y + _CELL * puzzle.height
    light: list[str] = []
    heavy: list[str] = []
    for row in range(puzzle.height + 1):
        rule = f"M{corner.x - left} {corner.y + _CELL * row}H{right}"
        (light if row % 5 and row < puzzle.height else heavy).append(rule)
    for column in range(puzzle.width + 1):
        rule = f"M{corner.x + _CELL * column} {corner.y - top}V{bottom}"
        (light if column % 5 and column < puzzle.width else heavy).append(rule)
    yield f'<path d="{"".join(light)}" stroke="#999" stroke-width=".75"/>'
    yield f'<path d="{"".join(heavy)}" stroke="#000" stroke-width="1.75" stroke-linecap="square"/>'


def _text(x: int, y: int, text: str, size: int, attributes: str = "") -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}"{attributes}>{escape(text)}</text>'


def _on(ink: Ink) -> str:
    """Black or white, whichever is easier to read on the ink."""
    red, green, blue = bytes.fromhex(ink.colour[1:])
    luminance = 0.2126 * red**2.2 + 0.7152 * green**2.2 + 0.0722 * blue**2.2
    return "#000" if luminance > 0.18 * 255**2.2 else "#fff"


def _wrap(text: str, ems: float) -> list[str]:
    """SVG does not wrap text, and the font is the viewer's, so widths are generous guesses."""
    rest = " ".join(text[:2000].split())
    lines: list[str] = []
    while rest and len(lines) < _MOST_TEXT_LINES:
        widths = (1 if unicodedata.east_asian_width(c) in "WF" else 0.62 for c in rest)
        end = sum(total <= ems for total in accumulate(widths))
        if end < len(rest) and " " in rest[end // 2 : end + 1]:
            end = rest.rindex(" ", 0, end + 1)
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return [*lines[:-1], lines[-1][:-1] + "…"] if rest else lines
