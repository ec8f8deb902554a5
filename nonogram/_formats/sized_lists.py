"""What `.nin`, `.mk` and `.cwd` share: a size, then the row clues, then the column clues."""

from collections.abc import Sequence
from itertools import pairwise

from nonogram._errors import NonogramError
from nonogram._formats.draft import Draft
from nonogram._formats.text_lines import TextLine, at_line, counted_clues, split_lines, split_title
from nonogram._model.limits import check_size


def read_size(text: str) -> tuple[Draft, int, int, Sequence[TextLine]]:
    """A draft with the title, the size's two numbers as they come, and the lines below them."""
    title, lines = split_title(split_lines(text))
    lines = [line for line in lines if not line.is_comment()]
    size: list[int] = []
    for index, line in enumerate(lines):
        if line.content and not 1 <= len(line.numbers()) <= 2 - len(size):
            raise line.refuse("bad-number", text=line.content)
        size += line.numbers()
        if len(size) == 2:
            return Draft(title=title), size[0], size[1], lines[index + 1 :]
    raise NonogramError("no-puzzle")


def read_sides(draft: Draft, lines: Sequence[TextLine], width: int, height: int) -> None:
    """Reads the rows and the columns, with a rule, a blank line or nothing between them."""
    check_size(width, height)
    with at_line(lines[0].number if lines else 1):
        if (divider := _divider(lines, width, height)) is None:
            clues = counted_clues(lines, "clue", height + width)
            draft.rows, draft.columns = clues[:height], clues[height:]
        else:
            draft.rows = counted_clues(lines[:divider], "row", height)
            draft.columns = counted_clues(lines[divider + 1 :], "column", width)


def _divider(lines: Sequence[TextLine], width: int, height: int) -> int | None:
    if rules := [index for index, line in enumerate(lines) if line.is_rule()]:
        return rules[0]
    written = [index for index, line in enumerate(lines) if line.content]
    gaps = [(count, a + 1) for count, (a, b) in enumerate(pairwise(written), 1) if b > a + 1]
    if len(written) == width + height and len(gaps) == 1 and gaps[0][0] == width:
        return gaps[0][1]  # unless the puzzle is square, its size is the wrong way round
    return None
