"""Column clues running downwards, one to a field, then a rule, then one row clue a line."""

from collections.abc import Iterator

from nonogram._errors import NonogramError
from nonogram._formats.document import Document
from nonogram._formats.draft import Draft, adds_up
from nonogram._formats.table import DELIMITERS, clue_in, split_table, without_decimals
from nonogram._formats.text_lines import TextLine, split_lines, split_title, trimmed
from nonogram._model.limits import check_size


def read(text: str) -> Iterator[Document]:
    title, lines = split_title(split_lines(text))
    lines = [line for line in lines if not line.is_comment()]
    rule = next((index for index, line in enumerate(lines) if line.is_rule()), 0)
    if not rule:
        raise NonogramError("no-column-clues")
    table = [row.cells for row in split_table([x for x in lines[:rule] if x.content], " ")]
    below = trimmed(lines[rule + 1 :])
    if not below:
        raise NonogramError("no-row-clues")
    width = max(map(len, table))
    check_size(width, sum(bool(line.content) for line in below))
    stacks = [[cells[at] for cells in table if at < len(cells)] for at in range(width)]
    if any(without_decimals(line).content == "0" for line in (*below, *table[0])):
        # Then blanks are only spacing.
        below = [line for line in below if line.content]
        _drop_blank_end(stacks)
    elif all(line.text[-1] in DELIMITERS for line in lines if line.content and not line.is_rule()):
        _drop_blank_end(stacks)  # a separator after every line is no empty column
    rows = [without_decimals(line).clue() for line in below]
    puzzle = Draft(rows, list(map(clue_in, stacks)), title=title).puzzle()
    # Two plain lists of clues look much the same, but their lines are ragged and do not stack.
    is_ragged = width == 1 or any(len(cells) != width for cells in table)
    if is_ragged and not (len(table[0]) == width and adds_up(puzzle)):
        raise NonogramError("unlabelled")
    yield Document(puzzle)


def _drop_blank_end(stacks: list[list[TextLine]]) -> None:
    while stacks and not any(cell.content for cell in stacks[-1]):
        stacks.pop()
