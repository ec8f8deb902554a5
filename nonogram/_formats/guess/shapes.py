"""Gathers the readings of every shape that a text could have, the likeliest first."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeAlias

from nonogram._errors import NonogramError
from nonogram._formats.document import Document
from nonogram._formats.guess import cells, labelled, nested_data, text_art, unlabelled
from nonogram._formats.guess.grammars import Attempts
from nonogram._formats.limits import MEGABYTE
from nonogram._formats.raw_puzzle import adds_up, checked, imbalance, is_near

# Gives each puzzle's readings, or nothing if the text does not have its shape.
_Shape: TypeAlias = Callable[[str], Iterable[list[Document]]]
_MOST_OTHERS = 11


def read(wrapping: str, text: str, suffix: str) -> Iterator[Document]:
    """Each puzzle's likeliest reading, with its `others`.

    The first shape to know the text may keep a typo, or refuse. Later ones must fit it better.
    """
    shapes = _shapes(wrapping, suffix, is_long=len(text) > MEGABYTE // 2)
    if len(shapes) == 1:
        return map(_ranked, shapes[0](text))
    found = Attempts[list[list[Document]]]()
    for shape in shapes:
        is_first = not (found or found.refusal)
        with found.attempt():
            fit = is_near if found or wrapping == "non" else adds_up
            puzzles = [[x for x in each if is_first or fit(x.puzzle)] for each in shape(text)]
            found += [puzzles] if puzzles and all(puzzles) else []
        if found and not found[0][0][0].layout and adds_up(found[0][0][0].puzzle):
            break  # the file is what it says
        code = found.refusal.code if is_first and found.refusal else ""
        if code == "unclear-blank" or (code == "bad-clue" and shape is cells.read_beside):
            break  # the shape is plain, and its lines would fit another only by accident
    found.or_refusal(NonogramError("no-puzzle"))
    best = min(found, key=lambda puzzles: any(imbalance(_ranked(x).puzzle) for x in puzzles))
    if len(best) == 1:
        best = [[each for puzzles in found if len(puzzles) == 1 for each in puzzles[0]]]
    return map(_ranked, best)


def _shapes(wrapping: str, suffix: str, is_long: bool) -> list[_Shape]:
    """Those with the clearest signs come first. A long text is not tried as a table."""
    tables = [] if is_long else [cells.read_beside, cells.read_paper, cells.read_stacked]
    lists = partial(unlabelled.read, suffix=suffix)
    by_wrapping: dict[str, list[_Shape]] = {
        "json": [nested_data.read],
        # Headings may also be those of a table, or of the sides of a layout in cells.
        "non": [*tables[:1], labelled.read, *tables[1:]],
        "code": [nested_data.read_code, *tables, lists],
        "layout": [*tables, text_art.read, lists, nested_data.read_code],
    }
    is_named = wrapping == "layout" and suffix in unlabelled.SUFFIXES
    return [lists, *tables, text_art.read] if is_named else by_wrapping[wrapping]


def _ranked(proposed: list[Document]) -> Document:
    """Those that add up or that a typo could explain, nearest first, or else the first of all."""
    distinct: dict[object, Document] = {}
    for each in proposed:
        distinct.setdefault(each.puzzle[:2], each)
    near = [each for each in distinct.values() if is_near(each.puzzle)] or proposed[:1]
    first, *others = map(checked, sorted(near, key=lambda each: imbalance(each.puzzle)))
    return first._replace(others=tuple(others[:_MOST_OTHERS]))
