"""Where numbers without headings part into two lists, as in `.nin`, `.mk` and `.cwd` files."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, groupby, islice, pairwise

from nonogram._errors import NonogramError
from nonogram._formats.document import Document, Note
from nonogram._formats.guess import grammars
from nonogram._formats.guess.grammars import Attempts, ClueTable, Side, Size, readings, written
from nonogram._formats.raw_puzzle import adds_up, is_near
from nonogram._formats.text_lines import TextLine, counted_lines, split_top, title_in, trimmed
from nonogram._model.limits import MAX_SIDE, check_size

SUFFIXES = ("nin", "mk", "cwd")
_COLOUR = re.compile(r"(?i)(?:(\w+)[\s:=]+)?(#[0-9a-f]{6})")


def read(text: str, suffix: str = "") -> list[list[Document]]:
    """The rows are taken to come first, and that is said unless the format says so."""
    top, rest = split_top(text)
    if not rest:  # each list may be a line of letters
        letters = [x for x in top[: 2 * MAX_SIDE] if grammars.IN_LETTERS.fullmatch(x.content)]
        pairs = zip(letters[::2], letters[1::2], strict=True) if len(letters) % 2 == 0 else ()
        puzzles = [readings(ClueTable([first], [second]))[:2] for first, second in pairs]
        return [each for each in puzzles if adds_up(each[0].puzzle)]
    declared = [match for x in (top + rest)[:99] if (match := _COLOUR.fullmatch(x.content))]
    colours = {(m[1] or str(at)).lower(): m[2].lower() for at, m in enumerate(declared, 1)}
    lines = [x for x in rest if not (x.is_comment() or _COLOUR.fullmatch(x.content))]
    if hidden := next((x for x in lines if re.fullmatch(r"\*|[\d\s,]*+\?.*", x.content)), None):
        raise hidden.refuse("hidden-unlabelled")  # totals are all that could part the lists
    title = title_in([x for x in top if not grammars.SIZE.fullmatch(x.content)])
    stated = [m for x in top[-3:] if (m := grammars.SIZE.search(x.content))]
    table = ClueTable([], [], credits=[title], colours=colours)
    return [_readings(lines, [(int(m[1]), int(m[2])) for m in stated], table, suffix)]


def _numbers(line: TextLine) -> list[int]:
    return [int(number) for number in re.findall(r"([0-9]{1,9})(?:\.0+\b)?", line.content[:9999])]


def _readings(lines: Side, stated: list[Size], table: ClueTable, suffix: str) -> list[Document]:
    """A size or a divider vouches for lists with a typo. Others must add up."""
    count = len(written(lines))
    found = Attempts[Document]()
    format = "mk" if any(line.content == "#" for line in lines) else suffix
    for size, body, is_usual in [*((x, lines, True) for x in stated), *_sizes(lines, format)]:
        for order in dict.fromkeys((size, size[::-1])):
            is_named = is_usual and order == size and format in SUFFIXES
            with found.attempt(is_telling=is_named or (is_usual and sum(size) >= count - 4)):
                proposed = readings(_sized(body, order, table))
                if is_named and proposed[0].layout == "plain" and adds_up(proposed[0].puzzle):
                    return [proposed[0]._replace(notes=())]
                found += [each for each in proposed if is_named or is_near(each.puzzle)]
    if suffix not in SUFFIXES:
        with found.attempt():
            found += _without_size(lines, table, is_sized=bool(found or found.refusal))
    return found.or_refusal(NonogramError("unbalanced", count=count))


def _sizes(lines: Side, format: str) -> Iterator[tuple[Size, Side, bool]]:
    """Each width and height that the first numbers could be, the clues, and whether it is usual."""
    numbers: list[int] = []
    places = [at for at, line in enumerate(lines[: MAX_SIDE**2 // 2]) if line.content]
    for taken, at in enumerate(places[:3], 1):
        numbers += _numbers(lines[at])
        body = list(lines[at + 1 :])
        match numbers:
            case [height]:  # the side of a square, or each list is led by its length
                yield (height, height), body, False
                for lead in written(body[: 8 * MAX_SIDE])[height:][:1]:
                    if len(width := lead.numbers()) == 1:
                        yield (width[0], height), [x for x in body if x is not lead], False
            case [first, second]:
                height_first = format in ("mk", "cwd") or (format != "nin" and taken == 2)
                size = (second, first) if height_first else (first, second)
                if format == "cwd" and len(body) == sum(size) + 1 and not body[size[1]].content:
                    body[size[1]] = body[size[1]].holding("#")  # its divider, and no empty clue
                yield size, body, True
                if len(counted := _counted_stream([lines[x] for x in places[taken:]])) == sum(size):
                    yield size, counted, True
            case [_, _, _]:  # with the number of inks, or of the puzzle
                yield from ((size, body, False) for size in pairwise(numbers))


def _counted_stream(lines: Side) -> Side:
    """One counted clue a line, from numbers whose line ends mean nothing. Empty if they are not."""
    stream = ((line, number) for line in lines for number in _numbers(line))
    groups = [(line, count, [x for _, x in islice(stream, count)]) for line, count in stream]
    if len(groups) == len(lines) or any(len(clue) < count for _, count, clue in groups):
        return []
    return [line.holding(" ".join(map(str, [count, *clue]))) for line, count, clue in groups]


def _is_divider(line: TextLine) -> bool:
    """A rule, a sign such as `&`, or a heading in words that say nothing to us."""
    is_sign = bool(re.fullmatch(r"[&%$+=@/\\]{1,9}|--|[^\W\d]{2}\D{0,60}", line.content))
    return is_sign or line.is_rule()


def _parts(lines: Side) -> list[Side]:
    """Between dividers, or else between the widest gaps. Even lines are each a part."""
    runs = (list(run) for divides, run in groupby(lines, _is_divider) if not divides)
    if len(parts := list[Side](filter(trimmed, runs))) != 1:
        return parts
    places = [at for at, line in enumerate(parts[0]) if line.content]
    widest = max((b - a for a, b in pairwise(places)), default=0)
    cuts = [b for a, b in pairwise(places) if b - a == widest]
    return [trimmed(parts[0][start:end]) for start, end in pairwise([0, *cuts, len(lines)])]


def _sized(lines: Side, size: Size, table: ClueTable) -> ClueTable:
    """With a divider, a blank line or nothing between the lists."""
    check_size(*size)
    parts = _parts(lines[: 8 * MAX_SIDE])
    clues: Side = [line for line in lines if not (line.content and _is_divider(line))]
    is_gap = sorted(map(len, parts)) in (sorted(size), [1, 1])
    if not (len(parts) == 2 and (is_gap or len(clues) < len(lines))):
        clues = counted_lines(clues, "clue", sum(size))
        parts = [clues[: size[1]], clues[size[1] :]]
    return table._replace(rows=parts[0], columns=parts[1], sizes=[size, size[::-1]])


def _without_size(lines: Side, table: ClueTable, is_sized: bool) -> list[Document]:
    """Parted at a divider, where the numbering starts again, or where the totals are equal."""
    if len(lines) > 8 * MAX_SIDE:
        check_size(len(lines) // 2, len(lines) // 2)
    if len(parts := _parts(lines)) == 2:
        proposed = readings(table._replace(rows=parts[0], columns=parts[1]))
        return [each for each in proposed if (adds_up if is_sized else is_near)(each.puzzle)]
    clues = [line for part in parts for line in written(part)]
    if 2 < len(parts) < len(clues):
        raise parts[2][0].refuse("unclear-blank")
    leads = [re.split(r"\W", line.content, maxsplit=1)[0].upper() for line in clues]
    cuts = [at for at, lead in enumerate(leads) if at and lead in (leads[0], "A", "C1")][:1]
    for skipped in (1, 0):  # a count is no part of the total
        totals = list(accumulate(sum(_numbers(line)[skipped:]) for line in clues))
        cuts += [at for at, total in enumerate(totals[:-1], 1) if 0 < 2 * total == totals[-1]]
    found = []
    for cut in dict.fromkeys(cuts):
        with suppress(NonogramError):
            proposed = readings(table._replace(rows=clues[:cut], columns=clues[cut:]))
            found += [x for x in proposed if x.layout == "numbered"]
            found += [x.noting(Note("parted-by-totals", "")) for x in proposed if adds_up(x.puzzle)]
    if sum(each.layout == "plain" for each in found) > 2:  # each comes with its transpose
        raise NonogramError("unlabelled", count=len(clues))
    for line in () if found else clues:
        line.clue()  # a line that is no clue explains more than the totals do
    return found
