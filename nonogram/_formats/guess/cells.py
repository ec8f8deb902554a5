"""Clues in the cells of a table: side by side, round a grid as on paper, or stacked."""

import csv
import re
from collections.abc import Iterable
from itertools import accumulate, chain, dropwhile, pairwise, product, takewhile, zip_longest
from math import inf
from typing import TypeAlias

from nonogram._errors import NonogramError, Unit
from nonogram._formats.document import Document, look_up_cells, with_cells
from nonogram._formats.guess.grammars import Attempts, ClueTable, Side, readings, spelt_out, written
from nonogram._formats.labels import ROWS, label_of
from nonogram._formats.limits import MAX_ELEMENTS
from nonogram._formats.raw_puzzle import adds_up, is_near
from nonogram._formats.text_lines import (
    TextLine,
    narrow,
    split_lines,
    split_top,
    text_line,
    title_in,
    trimmed,
    without_markdown,
)
from nonogram._model.cell import EMPTY, only
from nonogram._model.limits import MAX_SIDE, check_size

_DELIMITERS = "\t;|,"  # the earlier, the less likely to be inside a cell
_TOTAL = re.compile(r"(?i)(totals?|sum|summe|合計)\b")
_CLUE_HEADING = re.compile(r"(?i)((clue|hint|block|run)s?\W*\d*)?")  # over more of the same list
_GAP = re.compile(r"[\s|│┃║]")
_RULE = re.compile(r"[-=+─-╋═-╬ |]*[-=─━═]{2}[-=+─-╋═-╬ |]*")
_TITLE = re.compile(r"(?!(?>.*?(?<!\S)\d++(?!\S)){3}).*[^\W\d_]{2}")  # words, and few numbers
_MARKS = dict.fromkeys("#■", only(1)) | dict.fromkeys(".□", only(EMPTY))

_Table: TypeAlias = list[list[TextLine]]


def read_beside(text: str) -> list[list[Document]]:
    """Two lists side by side under their headings, or each along a row after its heading."""
    if not any(sign in text for sign in _DELIMITERS):  # aligned by spaces
        text = re.sub("  +", "\t", text)
    table = _split_table([line for line in split_lines(text)[: 4 * MAX_SIDE] if not line.is_rule()])
    title = title_in([row[0] for row in table[:9] if written(row) == row[:1]][:1])
    named = [row for row in table if label_of(row[0].content)]
    table = _turned(named) if named[1:] and named == list(filter(written, table))[-2:] else table
    for index, row in enumerate(table[:99], 1):
        words = {at: x.content for at, x in enumerate(row[:99]) if not re.search(r"\d", x.text)}
        # The last of each, since "Row" may head the numbering and "Row clue" the clues.
        starts = {label.axis: (label, at) for at, x in words.items() if (label := label_of(x))}
        if len(starts) == 2 and not any(cell.is_clue() for cell in row):
            if any(_corner([_numbered(x[::step]) for x in table[index:]]) for step in (1, -1)):
                break  # they head the sides of the paper layout
            names = {axis: (label, words[at]) for axis, (label, at) in starts.items()}
            bodies = list(filter(written, table[index:])), table[index:]  # blank rows may be clues
            sides = ([_list_under(row, starts[x][1], y) for x in ("row", "column")] for y in bodies)
            tables = (ClueTable(a, b, names, credits=[title], layout="plain") for a, b in sides)
            return [list(chain(*map(readings, tables)))]
    return []


def read_paper(text: str) -> list[list[Document]]:
    """Clues round a grid. Those aligned by spaces, or not above and left, must fit better."""
    lines, found = without_markdown(split_lines(text)), Attempts[Document]()
    for split in (_split_table, _split_aligned) if len(lines) <= 4 * MAX_SIDE else ():
        for down, across in product((1, -1), repeat=2):
            fit = (bool, is_near, adds_up)[(split is _split_aligned) + (-1 in (down, across))]
            with found.attempt(is_telling=fit is bool):
                found += [x for x in _round_a_corner(split(lines), down, across) if fit(x.puzzle)]
        if found.refusal and found.refusal.code == "unclear-blank":
            break  # aligning its cells would only hide the blanks
    return [found] if found.or_refusal() else []


def read_stacked(text: str) -> list[list[Document]]:
    """Column clues running downwards, one to a field, then a rule, then one row clue a line."""
    top, lines = split_top(text)
    lines = [line for line in lines if not line.is_comment()]
    rule = next((at for at, x in enumerate(lines) if x.is_rule() or label_of(x.content) == ROWS), 0)
    if not (rule and written(rows := lines[rule + 1 :][: 4 * MAX_SIDE])):
        return []
    is_spaced = not any(sign in narrow(x.text) for x in lines[:rule] for sign in _DELIMITERS)
    table = (_split_aligned if is_spaced else _split_table)(written(lines[:rule]))
    # Two plain lists of clues look much the same, but their lines are ragged and do not stack.
    is_even = not is_spaced and all(len(row) == len(table[0]) > 1 for row in table)
    fullest = max((len(written(row)) for row in table), default=0)
    if fullest < 2 or (not is_even and table[0][0].content and len(written(table[0])) < fullest):
        return []
    # The last columns may be empty ones, unless those are 0 or a separator ends every line.
    is_padded = all(x.text[-1] in _DELIMITERS for x in written(lines) if not x.is_rule())
    is_padded |= any(line.content == "0" for line in chain(rows, *table))
    sizes = [(0, 0), (0, len(trimmed(rows)))]  # a blank between two rows is an empty one
    fit = adds_up if not is_even else is_near if lines[rule].content == "#" else bool
    with (found := Attempts[Document]()).attempt(is_telling=is_even):
        columns = spelt_out(_stacks(table), 0 if is_padded else MAX_SIDE)
        clues = ClueTable(rows, columns, {}, sizes, [title_in(top)], layout="stacked")
        found += [each for each in readings(clues) if fit(each.puzzle)]
    return [found] if found.or_refusal() else []


def _split_table(lines: Side) -> _Table:
    """Without blank lines, though with rows of blank cells, and without a row of totals."""
    texts = [line.text.replace("，", ",").replace("；", ";") + "\n" for line in lines]
    unquoted = re.sub(r'"[^"]*+"', "", "".join(texts))
    between = [line.strip() for line in unquoted.split("\n")]
    delimiter = next((d for d in _DELIMITERS if any(d in line for line in between)), None)
    delimiter = delimiter or ("\t" if "\t" in unquoted else ",")
    if len(lines) * max(line.count(delimiter) for line in between) > MAX_ELEMENTS:
        raise NonogramError("too-many-parts", limit=MAX_ELEMENTS)
    reader, rows = csv.reader(texts, delimiter=delimiter, skipinitialspace=True), []
    try:
        for fields in reader:
            rows.append([text_line(lines[reader.line_num - 1].number, field) for field in fields])
    except csv.Error:
        line = lines[reader.line_num - 1]
        raise line.refuse("bad-clue", text=line.content) from None
    return [r for r in rows if (r[1:] or written(r)) and not _TOTAL.fullmatch(r[0].content)]


def _split_aligned(lines: Side) -> _Table:
    """Words that lie above each other are in one column of the table."""
    below_title = dropwhile(lambda line: _TITLE.match(line.content), lines)
    lines = [x for x in below_title if x.text.strip() and not _RULE.fullmatch(x.content)]
    texts = [_GAP.sub(" ", narrow(line.text).expandtabs()) for line in lines]
    taken = {at for text in texts for at, symbol in enumerate(text) if symbol != " "}
    starts = sorted(at for at in taken if at - 1 not in taken)
    ends = sorted(at + 1 for at in taken if at + 1 not in taken)
    check_size(len(starts) // 2 or 1, 1)
    cells = ([text[a:b].strip() for a, b in zip(starts, ends, strict=True)] for text in texts)
    table = [
        [text_line(line.number, cell and (cell.strip("-_· ") or ".")) for cell in row]
        for line, row in zip(lines, cells, strict=True)
    ]
    # Where the clues of the columns stand unevenly, an empty one may lie unseen between them.
    places: list[int] = max(map(_numbered, table), key=len, default=[])
    pitches = [ends[b] - ends[a] for a, b in pairwise(places) if b == a + 1]
    return [] if pitches and max(pitches) >= 2 * min(pitches) else table


def _list_under(headings: list[TextLine], start: int, table: _Table) -> Side:
    """A blank cell above a clue is an empty clue."""
    ends = (at for at, x in enumerate(headings) if not _CLUE_HEADING.fullmatch(x.content))
    end = next((at for at in ends if at > start), None)
    if table and re.fullmatch(r"[^\w?*]+", _text_of(table[0])):  # dashes may be a row of units
        raise table[0][0].refuse("unclear-blank")
    return spelt_out([text_line(row[0].number, _text_of(row[start:end])) for row in table])


def _round_a_corner(table: _Table, down: int, across: int) -> list[Document]:
    """Nothing, unless it has a blank corner. A step of -1 looks for that at the far side."""
    words = takewhile(lambda cell: not cell.is_clue(), chain.from_iterable(table))
    title = title_in([cell for cell in words if cell.content != "."])
    table = _turned(_turned([x for x in table if x[1:] or x[0].is_clue()])[::across])[::down]
    if not (corner := _corner(numbered := list(map(_numbered, table)))):
        return []
    top, left = corner
    stacked = [table[y][left:][::across] for y in range(top) if numbered[y]][::down]
    body, columns = table[top:][::down], _stacks(stacked)
    if any(cell.content == "0" for cell in chain(*table)):  # then blanks are spacing
        body, columns = list(filter(written, body)), trimmed(columns)
    rows = [_joined(row[:left][::across], row[0].number, "line") for row in body]
    edges = rows if down == 1 else trimmed(rows), columns if across == 1 else trimmed(columns)
    check_margins(*([line.content for line in side] for side in edges))  # those of the file
    marks = [[row[left:][::across][x.number - 1].content for x in columns] for row in body]
    symbols = set().union(*marks) - set(".□")  # the dots may only draw the grid
    if any(symbols) and len(stacked) == 1 and re.match("(0 )?1 2 3 4", _text_of(stacked[0])):
        return []  # a picture whose columns are numbered
    sides = spelt_out(rows, MAX_SIDE), spelt_out(columns, MAX_SIDE)
    puzzle = readings(ClueTable(*sides, credits=[title], layout="paper"))[0].puzzle
    saved = look_up_cells(marks, _MARKS, puzzle) if symbols else None
    return [with_cells(puzzle, None, saved).read_as("paper")]


def _numbered(row: list[TextLine]) -> list[int]:
    """Which of the row's cells hold numbers. A title's row has none, whatever follows its words."""
    places = [at for at, cell in enumerate(row) if cell.is_clue()]
    is_title = len(row[0].content) > 3 and re.search(r"[^\W\d]{2}|\d[-/:×]\d", row[0].content)
    return [] if is_title and sum(map(bool, places)) < 2 else places


def _corner(numbered: list[list[int]]) -> tuple[int, int] | None:
    """The blank corner's height and width: all numbers above it lie right of all those below."""
    firsts = accumulate((min(ats, default=inf) for ats in numbered), min)
    lasts = list(accumulate((max(ats, default=-1) for ats in reversed(numbered)), max))[::-1]
    for top, (first, last) in enumerate(zip(firsts, lasts[1:], strict=False), 1):
        if 0 <= last < first < inf:
            return top, last + 1
    return None


def check_margins(rows: Iterable[str], columns: Iterable[str]) -> None:
    """Spreadsheets save stray separators too, so blanks at a grid's far edges may be no cells.

    They are kept where it has a blank line inside it, or as wide a margin opposite.
    """
    down, across = ("".join("#" if x.strip() else " " for x in side) for side in (rows, columns))
    if " " not in down.strip() + across.strip():
        if len(down) - len(down.rstrip()) > max(down.find("#"), 1):  # stray rows seldom come alone
            raise NonogramError("unclear-blank").at("row", len(down))
        if len(across) - len(across.rstrip()) > across.find("#"):
            raise NonogramError("unclear-blank").at("column", len(across))


def _text_of(cells: Side) -> str:
    return " ".join(cell.content for cell in written(cells))


def _turned(table: _Table) -> _Table:
    return list(map(list, zip_longest(*table, fillvalue=text_line(0, ""))))


def _stacks(table: _Table) -> Side:
    return [_joined(stack, number, "column") for number, stack in enumerate(_turned(table), 1)]


def _joined(cells: Side, number: int, unit: Unit) -> TextLine:
    """A cell may hold a whole clue, one block, or nothing, which may be written as 0 or a dot."""
    blocks = _text_of([cell for cell in written(cells) if cell.clue()])
    return text_line(number, blocks or ("0" if written(cells) else ""), unit)
