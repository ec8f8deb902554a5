"""The first page: the title, the rules and an example."""

from nonogram._booklet.contents import Contents
from nonogram._booklet.sheets import Box, Sheet, figure, label, sheet_of
from nonogram._formats.document import Document
from nonogram._formats.pages import LEADING, TEXT_SIZE, Rect, centred, height_of, sheet
from nonogram._formats.svg import whole_area, write_part
from nonogram._model.puzzle import puzzle_of

_HEART = (
    (1, 1, 0, 1, 1),
    (1, 1, 1, 1, 1),
    (1, 1, 1, 1, 1),
    (0, 1, 1, 1, 0),
    (0, 0, 1, 0, 0),
)
_TITLE_SIZE, _HEADING_SIZE, _BODY_SIZE = 12, 5.5, 4
_COLUMN = Rect(18, 0, 150, 0)


def cover(contents: Contents, has_codes: bool, has_answers: bool) -> Sheet:
    words, count = contents.words, len(contents.entries)
    title, size = contents.title or words["title"], _TITLE_SIZE
    if height_of(title, size, sheet().width, 3) > 2 * size * LEADING:
        size = 8
    height = height_of(title, size, sheet().width, 4)
    top = Rect(0, 56 - height, sheet().width, height)
    counted = words["one" if count == 1 else "count"].format(count=count)
    boxes = [
        label("title", title, top, size, "center"),
        label("text", counted, top._replace(y=59, height=7), _HEADING_SIZE, "center"),
        *_example(contents, _COLUMN._replace(y=84, height=56)),
        label("heading", words["how_to_play"], _COLUMN._replace(y=158, height=7), _HEADING_SIZE),
    ]
    y = 168.0
    for paragraph in filter(None, _paragraphs(contents, has_codes, has_answers)):
        rect = _COLUMN._replace(y=y, height=height_of(paragraph, _BODY_SIZE, _COLUMN.width, 4))
        boxes.append(label("text", paragraph, rect, _BODY_SIZE))
        y = rect.bottom + 3
    return sheet_of(boxes)


def _paragraphs(contents: Contents, has_codes: bool, has_answers: bool) -> list[str]:
    words, entries = contents.words, contents.entries
    has_effort = contents.wishes["effort"] and any(e.study and e.study["effort"] for e in entries)
    return [
        words["aim"],
        contents.sentences(words["rules"], words["method"]),
        words["colour_method"] * any(entry.puzzle.ink_count > 1 for entry in entries),
        contents.sentences(
            words["about_effort"] * has_effort,
            words["about_codes"] * has_codes,
            words["about_answers"] * has_answers,
        ),
    ]


def _example(contents: Contents, room: Rect) -> list[Box]:
    puzzle, words, boxes = puzzle_of(_HEART), contents.words, []
    area = whole_area(puzzle)
    for side, picture in enumerate((None, _HEART)):
        half = room._replace(x=room.x + side * room.width / 2, width=room.width / 2)
        rect, cell = centred(area, half, 8)
        svg = write_part(Document(puzzle, None, picture), area, cell)
        said = words["solved" if picture else "example"]
        under = half._replace(y=rect.bottom + 2, height=TEXT_SIZE * LEADING)
        boxes += [
            figure("answer", svg, rect, said),
            label("note", said, under, TEXT_SIZE, "center"),
        ]
    return boxes
