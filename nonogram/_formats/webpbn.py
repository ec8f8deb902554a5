"""Jan Wolter's webpbn XML."""

import re
from collections.abc import Iterator
from functools import reduce
from itertools import islice
from operator import or_
from xml.etree.ElementTree import Element

from nonogram._errors import NonogramError
from nonogram._formats.colours import parse_colour
from nonogram._formats.document import Document
from nonogram._formats.draft import Draft, NamedClue, runs_in, with_cells
from nonogram._formats.text_lines import at_line
from nonogram._formats.xml_tree import escape, line_of, parse_xml
from nonogram._model.cell import EMPTY, Options, anything, only, values_in
from nonogram._model.grid import Grid, grid_of
from nonogram._model.limits import MAX_SIDE
from nonogram._model.palette import PLAIN
from nonogram._model.puzzle import Puzzle

_CELL = re.compile(r"\[([^\[\]]*)\]|(\S)")


def read(text: str) -> Iterator[Document]:
    root = parse_xml(text)
    for element in root.iter("puzzle"):
        with at_line(line_of(element)):
            yield _read_puzzle(element, root)


def _read_puzzle(element: Element, root: Element) -> Document:
    if element.get("type", "grid").lower() != "grid":
        if element.attrib["type"].lower() == "triddler":
            raise NonogramError("triddler")
        raise NonogramError("other-puzzle", kind=element.attrib["type"])
    title, author, copyright = (
        (element.findtext(tag) or root.findtext(tag) or "").strip()
        for tag in ("title", "author", "copyright")
    )
    draft = Draft(title=title, author=author, copyright=copyright)
    names = _read_colours(element, draft)
    background = element.get("backgroundcolor", "white")
    goal, saved = _image(element, "goal"), _image(element, "saved")
    if goal and element.find("clues") is None:
        cells = [[_ink_name(cell, names) for cell in row] for row in goal]
        draft.rows, draft.columns = runs_in(cells, background)
    else:
        draft.rows, draft.columns = (_side(element, axis, background) for axis in ("row", "column"))
    for name in draft.values().keys() - draft.colours.keys():
        if colour := parse_colour(name):
            draft.colours[name] = colour
    puzzle = draft.puzzle()
    values = draft.values() | {background: EMPTY}
    meanings = {char: only(values[name]) for char, name in names.items() if name in values}
    return with_cells(puzzle, *(_grid(image, meanings, puzzle) for image in (goal, saved)))


def _read_colours(element: Element, draft: Draft) -> dict[str, str]:
    """Declares the colours in the draft, and gives their names by their characters in images."""
    names = {".": "white", "X": "black"}
    for declaration in element.iterfind("color"):
        name, text = declaration.get("name", ""), (declaration.text or "").strip()
        with at_line(line_of(declaration)):
            if re.search(r"[/\\◢◣◤◥]", text + declaration.get("char", "").strip("/\\")):
                raise NonogramError("triangles")
            if not (colour := parse_colour(text or name)):
                raise NonogramError("bad-colour", text=text)
        draft.colours[name] = colour
        if char := declaration.get("char"):
            names[char], draft.letters[name] = name, char
    return names


def _side(element: Element, axis: str, background: str) -> list[NamedClue]:
    sides = [c for c in element.iterfind("clues") if c.get("type", "").lower() == f"{axis}s"]
    if not sides:
        raise NonogramError(f"no-{axis}-clues")
    if len(sides) > 1:
        raise NonogramError("repeated-heading", text=f"{axis}s").at("line", line_of(sides[1]))
    default = element.get("defaultcolor", "black")
    # Some writers put the background here, and mean black by a count without a colour.
    default = "black" if default == background != "black" else default
    return [_clue(line, default) for line in _children(sides[0], "line")]


def _children(parent: Element, tag: str) -> list[Element]:
    """Anything else among them would be a clue that we pass over."""
    for child in parent:
        if child.tag != tag:
            raise NonogramError("bad-clue", text=f"<{child.tag}>").at("line", line_of(child))
    for text in (parent.text, *(child.tail for child in parent)):
        if text and text.strip():
            raise NonogramError("bad-clue", text=text.strip()).at("line", line_of(parent))
    return list(parent)


def _clue(line: Element, default: str) -> NamedClue:
    clue = []
    for count in _children(line, "count"):
        text = (count.text or "").strip()
        with at_line(line_of(count)):
            if not re.fullmatch(r"\d{1,9}", text):
                raise NonogramError("bad-clue", text=text)
            if int(text) == 0:
                raise NonogramError("blotted")
        clue.append((int(text), count.get("color", default)))
    return clue


def _image(element: Element, kind: str) -> list[list[str]] | None:
    """Each cell as the characters of the colours that it may have."""
    for solution in element.iterfind("solution"):
        if solution.get("type", "goal").lower() == kind:
            rows = (solution.findtext("image") or "").split("|", 2 * MAX_SIDE + 2)[1::2]
            cells = [islice(_CELL.finditer(row), MAX_SIDE + 1) for row in rows]
            return [[match[1] or match[2] or "?" for match in row] for row in cells]
    return None


def _ink_name(cell: str, names: dict[str, str]) -> str:
    if cell not in names:
        raise NonogramError("bad-cell", symbol=cell, symbols=" ".join(names))
    return names[cell]


def _grid(
    image: list[list[str]] | None, meanings: dict[str, Options], puzzle: Puzzle
) -> Grid | None:
    if image is None:
        return None
    unknown = anything(puzzle.ink_count)
    return tuple(
        tuple(reduce(or_, (meanings.get(char, unknown) for char in cell)) for cell in row)
        for row in image
    )


def write(document: Document) -> str:
    puzzle = document.puzzle
    plain = puzzle.palette == PLAIN
    names = ["white", "black"] if plain else ["white", *(ink.letter for ink in puzzle.palette)]
    chars = ".X" if plain else "." + "".join(names[1:])
    colours = ["#ffffff", *(ink.colour for ink in puzzle.palette)]
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', "<puzzleset>"]
    lines.append(f'<puzzle type="grid" defaultcolor="{names[1]}">')
    credits = {"title": puzzle.title, "author": puzzle.author, "copyright": puzzle.copyright}
    lines += [f"<{tag}>{escape(text)}</{tag}>" for tag, text in credits.items() if text]
    for name, char, colour in zip(names, chars, colours, strict=True):
        lines.append(f'<color name="{name}" char="{char}">{colour[1:]}</color>')
    opening = ["", "<count>", *(f'<count color="{name}">' for name in names[2:])]
    for kind, clues in (("columns", puzzle.columns), ("rows", puzzle.rows)):
        counts = ("".join(f"{opening[ink]}{n}</count>" for n, ink in clue) for clue in clues)
        lines += [f'<clues type="{kind}">', *(f"<line>{c}</line>" for c in counts), "</clues>"]
    goal = document.picture and grid_of(document.picture)
    for kind, grid in (("goal", goal), ("saved", document.marks)):
        if grid:
            rows = ("".join(_write_cell(options, chars) for options in row) for row in grid)
            lines += [f'<solution type="{kind}"><image>', *(f"|{row}|" for row in rows)]
            lines.append("</image></solution>")
    return "\n".join([*lines, "</puzzle>", "</puzzleset>", ""])


def _write_cell(options: Options, chars: str) -> str:
    allowed = "".join(chars[value] for value in values_in(options))
    return "?" if allowed == chars else allowed if len(allowed) == 1 else f"[{allowed}]"
