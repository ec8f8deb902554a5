"""The table that every wrapping of two lists fills, and the grammars that read it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from itertools import accumulate, pairwise, product
from string import ascii_uppercase
from typing import NamedTuple, TypeAlias, TypeVar

from nonogram._errors import NonogramError
from nonogram._formats.document import Document, Layout, Note
from nonogram._formats.labels import DIRECTION, Label, in_usual_order
from nonogram._formats.raw_puzzle import NamedClue, RawPuzzle, adds_up, parse_colour
from nonogram._formats.text_lines import TextLine, counted_lines, trimmed, unclear_blank
from nonogram._model.grid import Axis
from nonogram._model.limits import MAX_SIDE, check_size

IN_LETTERS = re.compile("[A-Z]+( +[A-Z]+)+")  # A is 1, B is 2, and a word is a clue
SIZE = re.compile(  # in a title, or as one
    r"(?i)(?:^(?=[\d ,]+$|\d+ \d+ +[^\W\d]{2})|size\W*|\b(?=\d+ ?[x×]))(\d{1,3})[ x×*,]+(\d{1,3})\b"
)
_LETTER_VALUES = str.maketrans({x: f"{number}," for number, x in enumerate(ascii_uppercase, 1)})
_COLUMN_NAMES = ["", *map("".join, product(["", *ascii_uppercase], ascii_uppercase))]  # A to ZZ
_BETWEEN_CLUES = ("/", r"\|", ";", "\t", ",", "  +", r"(?<![,;]) +")
_GAP = re.compile(r'(?<=\w)[\s,;/|"+-]+(?=\d)')
_LEAD = re.compile(  # a line's number or letters, and its clue
    r"(?:(?i:row|col(?:umn)?|[rc]) ?(?=\d)|\((?=\d+\) +[\d-]))?(\d{1,3}|[A-Z]{1,2})(?:\.0)?\b(.*)"
)
_MARKED = re.compile(r"\(?(\d+|[A-Z]+)(\)| ?[:=]|\.\s)")  # plainly a line's number: `2: 1 1`
_LISTING = re.compile(r"^\d+[.)]\s+(?!\d+\.)")
_COUNTED = re.compile(r"\W*(\d{1,3})\b[\s:,;|\"]*(.*?)\]?")
_TOKEN = re.compile(r"#[0-9a-f]{3,6}|[0-9]{1,9}|[^\W\d_]+")
_GROUP = re.compile(r"[\[({]([^\[\](){}]*+)[\])}]")
_BULLETS = frozenset("-*•")
_LONGEST = 16 * MAX_SIDE * MAX_SIDE  # both lists, in characters
_INK = re.compile(r"(?<=\d)[A-Za-z](?![A-Za-z])")
_DASH = re.compile(r"(?<=\d)[-+–](?=\d)|^[-–—]$")

Side: TypeAlias = Sequence[TextLine]
Size: TypeAlias = tuple[int, int]  # the width and the height, each 0 unless it is stated
_Spellings: TypeAlias = Iterator[tuple[Layout | None, list[Side]]]
_Grammar: TypeAlias = Callable[[TextLine], NamedClue]
_Found = TypeVar("_Found")


class ClueTable(NamedTuple):
    rows: Side
    columns: Side
    names: Mapping[Axis, tuple[Label, str]] = {}  # their headings or keys, if they have any
    sizes: Sequence[Size] = [(0, 0)]  # what a stated size may mean, likeliest first
    credits: Sequence[str] = ()  # the title, the author and the copyright
    colours: Mapping[str, str] = {}  # by ink name, where declared
    finish: Callable[[RawPuzzle], Document] = RawPuzzle.document  # adds what else the file holds
    layout: Layout | None = None  # what the plain reading is called, for lists from a table's cells


class Attempts(list[_Found]):
    """What several ways to read a text have found, and the first refusal that tells the cause."""

    refusal: NonogramError | None = None

    @contextmanager
    def attempt(self, *, is_telling: bool = True) -> Iterator[None]:
        try:
            yield
        except NonogramError as error:
            self.refusal = self.refusal or (error if is_telling else None)

    def or_refusal(self, otherwise: NonogramError | None = None) -> list[_Found]:
        if not self and (refusal := self.refusal or otherwise):
            raise refusal
        return self


def written(lines: Side) -> Side:
    return [line for line in lines if line.content]


def spelt_out(lines: Side, count: int = 0) -> Side:
    """With a dash, an empty clue, for each blank above the last clue or among the first so many."""
    count = count or max((at for at, line in enumerate(lines) if line.content), default=0)
    return [*(x if x.content else x.holding("-") for x in lines[:count]), *lines[count:]]


def readings(table: ClueTable) -> list[Document]:
    """Likeliest first. Where either list could be the rows, each is followed by its transpose."""
    doubt, ways = _doubt_about(table), Attempts[list[Document]]()
    # A size that is sure of its order may hold only one way round, which settles the doubt.
    is_lopsided = any(size[::-1] not in table.sizes for size in table.sizes)
    orders = [[table.rows, table.columns], [table.columns, table.rows]]
    for sides, size in product(orders if doubt and is_lopsided else orders[:1], table.sizes):
        with ways.attempt():
            ways.append(_with_blank_ends(sides, size, table))
    found, *others = ways.or_refusal()
    if not doubt or (is_lopsided and not others):
        return found
    return [each for one in found for each in (one.as_guess().noting(doubt), one.transposed())]


def _doubt_about(table: ClueTable) -> Note | None:
    """What to say of the list that became the rows, unless their names leave no doubt."""
    if [label.doubt for label, _ in table.names.values()] == [DIRECTION] * 2:
        return Note("taken-as-rows", table.names["row"][1][:30])
    return None if table.names or table.layout else Note("rows-first", "")


def _with_blank_ends(sides: list[Side], size: Size, table: ClueTable) -> list[Document]:
    """Blanks at a list's ends are spacing, which no solver can check. It is said where they are on
    one side only, or would make the puzzle square or its sides multiples of five.
    """
    first, *others = _by_grammar(sides, size, table)
    width, height = first.puzzle.width, first.puzzle.height
    usual = [(max(width, height),) * 2, (width + -width % 5, height + -height % 5)]
    leading = [len(written(spelt_out(side))) for side in sides]
    uneven = [(leading[1], leading[0])] if leading[0] - height != leading[1] - width else []
    for larger in [*usual * bool(width % 5 or height % 5), *uneven] if not any(size) else ():
        with suppress(NonogramError):
            kept = _by_grammar(sides, larger, table)[0].as_guess().noting(Note("blanks-kept", ""))
            if kept.puzzle != first.puzzle and adds_up(first.puzzle):
                return [first.as_guess().noting(Note("blanks-dropped", "")), kept, *others]
    return [first, *others]


def _by_grammar(wrapped: list[Side], size: Size, table: ClueTable) -> list[Document]:
    """The plain reading is there even if it is far from adding up, and others if they are near.

    Raises what is wrong with the plain one, if there is none.
    """
    length = sum(len(line.content) + 8 for side in wrapped for line in written(side))
    if length > _LONGEST or table.layout in ("paper", "stacked"):  # a cell there is a block
        return [table.finish(_parsed(wrapped, size, table, TextLine.clue)).read_as(table.layout)]
    rows, columns = ({x for line in side for x in _INK.findall(line.content)} for side in wrapped)
    if twins := {x for x in rows & columns if x.isupper() and x.lower() in rows & columns}:
        raise NonogramError("bad-ink-letter", letter=min(twins))  # `2G` and `2g` are not one ink
    found = Attempts[Document]()
    for layout, sides in _spellings(wrapped):
        with found.attempt(is_telling=not layout):
            raw = _parsed(sides, size, table, TextLine.clue)
            if not layout or (raw.fits() if layout == "several" else raw.is_near()):
                found.append(table.finish(raw).read_as(layout or table.layout))
        for tokens, length_at in ((2, 0), (2, 1), (4, 0)):  # an ink may be red, green and blue
            with suppress(ValueError):
                raw = _parsed(sides, size, table, partial(_blocks, tokens, length_at))
                if raw.is_near() and raw.has_inks_both_ways():
                    found.append(table.finish(_coloured(raw)).read_as("inks"))
        if found and found[-1].layout == "several":
            break  # where one separator parts clues and another blocks, parting at both fits too
    return sorted(found.or_refusal(), key=lambda each: each.layout == "inks")


def _parsed(sides: list[Side], size: Size, table: ClueTable, clue_on: _Grammar) -> RawPuzzle:
    check_size(*(len(written(side)) or 1 for side in sides[::-1]))  # before any clue is read
    if any(line.content == "0" for side in sides for line in side):  # then blanks are spacing
        sides = list(map(written, sides))
    rows = list(map(clue_on, _clue_lines(sides[0], "row", size[1])))
    raw = RawPuzzle(rows, map(clue_on, _clue_lines(sides[1], "column", size[0])), *table.credits)
    raw.colours = dict(table.colours)
    for axis, (_, name) in table.names.items():
        clues = raw.rows if axis == "row" else raw.columns
        clues[:] = in_usual_order(clues, axis, name)
    return raw


def _clue_lines(lines: Side, axis: Axis, expected: int) -> Side:
    if not (clues := written(lines)) and not (expected and lines):
        raise NonogramError(f"no-{axis}-clues")
    if not expected:
        lines = trimmed(lines)
        is_double_spaced = len(clues) > 3 and clues == lines[::2]
        if len(clues) < len(lines) and not is_double_spaced:
            raise unclear_blank(lines)
    lines = [x._replace(content=_DASH.sub(" ", x.content)) if x.content else x for x in lines]
    return counted_lines(lines, axis, expected or len(clues))


def _coloured(raw: RawPuzzle) -> RawPuzzle:
    """An ink has its declared colour, or the one that its name spells."""
    names, declared = raw.values(), raw.colours
    if "0" in names and "0" not in declared and "1" in declared:  # a list of colours counts from 0
        declared = {str(at): colour for at, colour in enumerate(declared.values())}
    raw.colours = {x: c for x in (*declared, *names) if (c := declared.get(x) or parse_colour(x))}
    raw.letters = {name: name[0] for name in names}
    return raw


def _spellings(wrapped: list[Side]) -> _Spellings:
    """The lists with one bare clue a line, by each layout that they may have. Plain is `None`."""
    rows, columns = map(_unwrapped, wrapped)
    numbered = [first := _unnumbered(written(rows)), _unnumbered(written(columns), len(first))]
    sides = list(map(_unmarked, (rows, columns), numbered))
    yield None, sides
    yield from _counted(sides)
    texts = [line.content for side in sides for line in written(side)]
    if len(texts) > 2 and all(numbered):
        yield "numbered", numbered
        yield from _counted(numbered)
    elif len(texts) <= 2 * MAX_SIDE:
        yield from _several_a_line(list(map(written, sides)))


def _unwrapped(lines: Side) -> Side:
    """One clue a line, where bullets or brackets show where each begins."""
    lines = [line for line in lines if line.content not in ("[", "]", "{", "}")]
    if len(lines) > 2:  # a remark after a clue
        lines = [x._replace(content=x.content.partition(" //")[0].rstrip()) for x in lines]
    if (clues := written(lines)) and all(line.content[:2].rstrip() in _BULLETS for line in clues):
        return _without_bullets(clues)
    if len(clues) == 1 and IN_LETTERS.fullmatch(letters := clues[0].content):
        return [clues[0].holding("/".join(letters.split()).translate(_LETTER_VALUES))]
    is_grouped = any(len(_GROUP.findall(x.content)) > 1 or "{" in x.content for x in clues)
    if is_grouped and not any(re.search(r"\w", _GROUP.sub("", line.content)) for line in clues):
        return [line.holding(group) for line in clues for group in _GROUP.findall(line.content)]
    return lines


def _without_bullets(lines: Side) -> Side:
    """As in YAML, a deeper bullet goes on with the clue above."""
    depths = [len(line.text) - len(line.text.lstrip()) for line in lines]
    starts = [at for at, depth in enumerate(depths) if depth <= depths[0]]
    texts = [re.sub(r"^[-*•]\s*+(-(\s+|$))*", "", line.content) for line in lines]
    return [lines[a].holding(" ".join(texts[a:b])) for a, b in pairwise([*starts, len(lines)])]


def _unnumbered(lines: Side, after: int = 0) -> Side:
    """Without 1, 2, 3 or A, B, C before the clues, or empty. A skipped line has an empty clue."""
    clues: list[TextLine] = []
    lead = _LEAD.match(lines[0].content) if lines else None  # it may go on from the rows'
    first = int(lead[1]) if lead and (lead[1][0] == "0" or lead[1] == str(after + 1)) else 1
    most = len(lines) * (3 if all(_MARKED.match(x.content) for x in lines) else 1.3)
    for line in lines:
        if not (match := _LEAD.fullmatch(line.content)):
            return []
        at = (int(match[1]) if match[1].isdecimal() else _COLUMN_NAMES.index(match[1])) - first
        if not len(clues) <= at <= most - 1:
            return []
        clues += [line.holding("")] * (at - len(clues))
        clues.append(line.holding(match[2].lstrip(' \t.:)=,;|"-–>')))
    return clues


def _unmarked(side: Side, numbered: Side) -> Side:
    """Numbers that no clue could start with come off a plain list too."""
    lines = written(side)
    if len(lines) == len(numbered) and all(_MARKED.match(line.content) for line in lines):
        return numbered
    if not numbered and all(_LISTING.match(line.content) for line in lines):  # out of order
        return [line.holding(_LISTING.sub("", line.content)) for line in lines]
    return side


def _counted(sides: list[Side]) -> _Spellings:
    """Without the count that leads each clue. In a long file, one of them may be a slip."""
    lines = [line for side in sides for line in written(side)]
    parts = {line: match for line in lines if (match := _COUNTED.fullmatch(line.content))}
    leads = [(int(m[1]), len(_TOKEN.findall(m[2].lower()))) for m in parts.values()]
    # A block is a length, perhaps with an ink, which may be red, green and blue.
    slips = min(sum(count * each != found for count, found in leads) for each in (1, 2, 4))
    if set(lines) <= parts.keys() and slips <= (len(lines) >= 10):
        yield "counted", [[x.holding(parts[x][2]) if x.content else x for x in s] for s in sides]


def _several_a_line(sides: list[Side]) -> _Spellings:
    """Parted at each separator that they hold, into the fewest clues first."""
    splits = ([_split(side, separator) for side in sides] for separator in _BETWEEN_CLUES)
    count, kinds = sum(map(len, sides)), _count_separators(sides)
    for split in sorted(splits, key=lambda each: sum(map(len, each))):
        # Any lists add up with each number as a clue, so a second separator must be left.
        is_clear = _count_separators(split) if kinds > 1 else count == 2
        if is_clear and sum(map(len, split)) > count:
            yield "several", split


def _count_separators(sides: list[Side]) -> int:
    """The most kinds of them on any line."""
    gaps = (_GAP.findall(line.content) for side in sides for line in side)
    return max((len({x.strip(" ")[:1] or x[:2] for x in each}) for each in gaps), default=0)


def _split(side: Side, separator: str) -> Side:
    return [x.holding(y) for x in side for y in re.split(separator, x.content, maxsplit=MAX_SIDE)]


def _blocks(size: int, length_at: int, line: TextLine) -> NamedClue:
    """Raises ValueError unless the line has groups of that size, each a length and its ink."""
    tokens = _TOKEN.findall(line.content.lower())
    if "?" in line.content or len(tokens) > size * MAX_SIDE:
        raise ValueError
    if length_at and tokens and not tokens[0].isdecimal():  # Nonny's `red 1 2 blue 3`
        inks: Iterator[str] = accumulate(tokens, lambda ink, new: ink if new.isdecimal() else new)
        return [(int(n), ink) for n, ink in zip(tokens, inks, strict=True) if n != ink]
    groups = [] if tokens == ["0"] else list(zip(*[iter(tokens)] * size, strict=True))
    if any(group[length_at] == "0" for group in groups):
        raise ValueError
    if size == 4:
        return [(int(length), "#" + bytes(map(int, rgb)).hex()) for length, *rgb in groups]
    return [(int(group[length_at]), group[1 - length_at]) for group in groups]
