"""A spreadsheet's cells, from text with commas, semicolons or tabs between them."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from nonogram._errors import NonogramError
from nonogram._formats.draft import NamedClue
from nonogram._formats.limits import MAX_ELEMENTS
from nonogram._formats.text_lines import TextLine, text_line

DELIMITERS = "\t;|,"  # the earlier, the less likely to be inside a cell


class TableRow(NamedTuple):
    number: int  # the line on which it ends
    cells: list[TextLine]


def split_table(lines: Sequence[TextLine], otherwise: str = ",") -> list[TableRow]:
    texts = [line.text.replace("，", ",").replace("；", ";") + "\n" for line in lines]
    unquoted = re.sub(r'"[^"]*+"', "", "".join(texts))
    if sum(map(unquoted.count, DELIMITERS + " ")) > MAX_ELEMENTS:
        raise NonogramError("too-many-parts", limit=MAX_ELEMENTS)
    between = [line.strip() for line in unquoted.split("\n")]
    delimiter = next((d for d in DELIMITERS if any(d in line for line in between)), None)
    reader = csv.reader(
        texts,
        delimiter=delimiter or ("\t" if "\t" in unquoted else otherwise),
        skipinitialspace=True,
    )
    rows = []
    try:
        for fields in reader:
            number = lines[reader.line_num - 1].number
            rows.append(TableRow(number, [_cell(number, field) for field in fields]))
    except csv.Error:
        line = lines[reader.line_num - 1]
        raise line.refuse("bad-clue", text=line.content) from None
    return rows


def clue_in(cells: Sequence[TextLine]) -> NamedClue:
    """A cell may hold a whole clue, one block, or nothing."""
    return [block for cell in cells if cell.content for block in cell.clue()]


def without_decimals(line: TextLine) -> TextLine:
    """A spreadsheet may write 2 as 2.0. No block has length 0, so that is not two numbers."""
    return text_line(line.number, re.sub(r"(?<=\d)\.0++(?!\d)", "", line.text))


def _cell(number: int, field: str) -> TextLine:
    return text_line(number, re.sub(r"^(\s*+\d++)[.,]0++\s*+$", r"\1", field))  # 2,0 is 2
