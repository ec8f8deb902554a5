"""Two lists of clues under headings, with any of the keys of a `.non`."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import chain, pairwise
from typing import NamedTuple

from nonogram._formats import non
from nonogram._formats.document import Document, in_set
from nonogram._formats.guess.grammars import IN_LETTERS, SIZE, ClueTable, Side, readings, written
from nonogram._formats.labels import DIRECTION, Label, label_of
from nonogram._formats.text_lines import TextLine, text_line, title_in

# Words, then perhaps a count, or the clues themselves.
_HEADING = re.compile(r"([^\d]{1,60}?)(?:[ :=,;\t\"]*+((?:\[++\],? *+(?=\[))*+[\[({]*+ *+\d.*))?")
_RECORD = re.compile(r'(\d{1,3}[,;\t|" ]{0,3})([^\W\d]{3,9}|[行列]目?)(?=\W+\d)')  # `2,row,1 1`
_COUNT = re.compile(r"[\[(]?(0?[1-9]\d{0,8})[\])]?[ :*]*")
_BY_LETTERS = re.compile(rf"([^\W\d]+)(?:: *({IN_LETTERS.pattern})| ([A-Z]{{1,2}} ?[:)=] *\d.*))")
_HASHED = re.compile(r"(?m)^([^#\d\n]{0,20})#(\d{1,3})\b:?(?=[\d,; \t-]*+$)")  # `#2 1 1`
_UNDERLINED = re.compile(r"(?m)^(.{1,60}\n) *+=++ *+$")
_GRID = re.compile(  # a key such as `goal`, and the lines that go on with it
    r'(?im)^ *+(goal|saved|givens)\b(.*+(?:\s*\n[ "]*+(?:[01? ]++|[a-z]*+[01?][01?a-z]*+)"? *+$)++)'
)
_KEY = re.compile(r'["\s]*([^\W\d_]{2,})(?:"[,;\t])?[\s:：=,;]*(.*)', re.DOTALL)
# A line that belongs to the puzzle above it: a clue, perhaps numbered, or a grid.
_LISTED = re.compile(r"(?i)[^\w#/]*\d|[?*]|(- )?-$|.{0,9}\[\]|\w\W*(\d|-$)|(givens|goal|saved)\b")
_EMPTY = re.compile("(?i:empty|none|blank)")
_CLUE_IN_WORDS = re.compile(rf"{IN_LETTERS.pattern}|{_EMPTY.pattern}|[A-Z]{{2}}\W+\d.*")  # `AB: 1`
_OTHER_KEY = re.compile(r"\w++:( +[^\d\s]|$)")
_SENTENCE = re.compile(r"[^\W\d]+ +\w")


class Heading(NamedTuple):
    line: TextLine
    label: Label
    stated: int  # how many clues it says there are, or 0
    below: list[TextLine]  # as far as the next heading


def read(text: str) -> Iterator[list[Document]]:
    text = _UNDERLINED.sub(lambda match: match[1] + "---" if label_of(match[1]) else match[0], text)
    text = _GRID.sub(lambda m: f"{m[1]} {''.join(m[2].split())}" + "\n" * m[2].count("\n"), text)
    if {"1", "2"} <= {number for _, number in _HASHED.findall(text)}:  # or else they are comments
        text = _HASHED.sub(r"\1\2:", text)
    title, pack = non.split_pack(text)
    for lines in pack:
        for above, headings in _puzzles(*under_headings(list(lines))):
            parts = _keys_in(chain(above, *(heading.below for heading in headings)))
            # Equals signs also underline a title, which is not a puzzle.
            if headings or parts.keys.keys() & {"width", "height"}:
                yield list(in_set(title, _readings(above, headings, parts)))


def _heading_on(text: str) -> tuple[Label, str] | None:
    """The label, and what follows it."""
    if record := _RECORD.match(text):
        text = f"{record[2]} {record[1]}{text[record.end() :]}"
    if not (match := _BY_LETTERS.fullmatch(text) or _HEADING.fullmatch(text)):
        return None
    label, rest = label_of(match[1]), match[2] or match.groups("")[-1]
    return (label, rest) if label and not re.search("[a-z]{2}", _EMPTY.sub("", rest)) else None


def headings_in(lines: Side) -> dict[int, tuple[Label, str]]:
    """By line number. "Down" is a title where there is a "columns", so only the surest count."""
    parsed = map(cache(_heading_on), (line.content for line in lines))  # long files repeat lines
    found = {line.number: each for line, each in zip(lines, parsed, strict=True) if each}
    surest = {label.axis: label for label in sorted((x for x, _ in found.values()), reverse=True)}
    return {number: each for number, each in found.items() if each[0] in surest.values()}


def under_headings(lines: Side) -> tuple[Side, list[Heading]]:
    """The lines above the first heading, and the headings. A heading's line may hold clues too."""
    found = headings_in(lines)
    # Every line of a side may start with its name, as in `row 2: 1 1`.
    pairs = pairwise(found.items())
    records = {at for (a, x), (b, y) in pairs if x[0] == y[0] and x[1] and y[1] for at in (a, b)}
    above: list[TextLine] = []
    headings: list[Heading] = []
    for line in lines:
        if line.number not in found:
            (headings[-1].below if headings else above).append(line)
            continue
        label, rest = found[line.number]
        count = None if line.number in records else _COUNT.fullmatch(rest)
        if not headings or label != headings[-1].label or count or not rest:
            headings.append(Heading(line, label, int(count[1]) if count else 0, []))
        if (rest and not count) or line.content.endswith(" -"):  # the dash may be an empty clue
            headings[-1].below.append(text_line(line.number, rest))
    return above, headings


def _puzzles(above: Side, headings: list[Heading]) -> Iterator[tuple[Side, list[Heading]]]:
    """Once both sides have clues, another heading starts a puzzle, with the words above it."""
    start, filled = 0, set()
    for at, heading in enumerate(headings[:-1]):
        if ends := [n for n, line in enumerate(heading.below, 1) if _LISTED.match(line.content)]:
            filled.add(heading.label.axis)
        if len(filled) == 2:
            yield above, [*headings[start:at], heading._replace(below=heading.below[: ends[-1]])]
            above, start, filled = heading.below[ends[-1] :], at + 1, set()
    yield above, headings[start:]


def _keys_in(lines: Iterable[TextLine]) -> non.Parts:
    parts = non.Parts()
    for line in lines:
        key, value = _keyed(line)
        if key in non.KEYS and not (key == "givens" and _SENTENCE.match(value)):
            parts.add_key(key, text_line(line.number, value))
    return parts


def _keyed(line: TextLine) -> tuple[str, str]:
    if not (match := _KEY.match(line.text)):
        return "", ""
    key = match[1].lower()
    return non.SYNONYMS.get(key, key), match[2]


def _list_under(heading: Heading, parts: non.Parts) -> list[TextLine]:
    """It ends at a key or a note. Clues below that must not go unseen."""
    clues: list[TextLine] = []
    interruption = None
    for line in (x for x in heading.below if not (x.is_comment() or x.is_rule())):
        if (key := _keyed(line)[0]) in ("solution", "answer", "picture"):
            break  # the clues are the puzzle
        if key in non.KEYS or (key and not interruption and _is_note(line, key, clues, parts)):
            interruption = line
        elif not interruption:
            clues.append(line)
        elif line.is_clue():
            raise interruption.refuse("bad-clue", text=interruption.content)
    return clues


def _is_note(line: TextLine, key: str, above: Side, parts: non.Parts) -> bool:
    """Whether a line that starts with a word is an unknown key or a note, rather than a clue."""
    is_ink = any(x.content.lower().startswith(f"{key} ") for x in parts.colours[:99])
    is_apart = key == "end" or "width" in parts.keys or bool(above and not above[-1].content)
    is_clue = is_ink or _CLUE_IN_WORDS.fullmatch(line.content)
    return bool(_OTHER_KEY.match(line.content)) or (is_apart and not is_clue)


def _readings(above: Side, headings: list[Heading], parts: non.Parts) -> list[Document]:
    for heading in headings:
        if written(parts.sides.get(heading.label.axis, ())):
            raise heading.line.refuse("repeated-heading", text=heading.line.content)
        parts.sides[heading.label.axis] = _list_under(heading, parts)
    rows, columns = parts.sides.get("row", []), parts.sides.get("column", [])
    width, height = non.stated_size(parts)
    stated = {each.label.axis: each.stated for each in headings if each.stated}
    size = width or stated.get("column", 0), height or stated.get("row", 0)
    words = [x for x in above if _keyed(x)[0] not in non.KEYS and not SIZE.fullmatch(x.content)]
    sizes_above = (SIZE.fullmatch(line.content) for line in above[-9:] if not width)
    if bare := next(filter(None, sizes_above), None):
        size = int(bare[1]), int(bare[2])
    blank, letters = non.without_clues(parts, "" if width else title_in(words))
    is_drawn = re.fullmatch("[01a-z]+", parts.goal) and not written(rows + columns)
    if is_drawn and width and height and len(parts.goal) == width * height:
        cells = [[cell.strip("1") for cell in row] for row in non.rows_of(parts.goal, width)]
        blank.document_of(cells, "0")
        return [non.finished(blank, parts)]
    is_vague = not (width or height) and all(each.label.doubt == DIRECTION for each in headings)
    sizes = [size, size[::-1]] if bare or is_vague else [size]  # neither says which is the width
    names = {each.label.axis: (each.label, each.line.content) for each in headings}
    credits = blank.title, blank.author, blank.copyright
    colours = blank.colours | {name: blank.colours[letter] for name, letter in letters.items()}
    finish = partial(non.finished, parts=parts)
    return readings(ClueTable(rows, columns, names, sizes, credits, colours, finish))
