"""The techniques that need only counting: they look at the line as a whole."""

from collections.abc import Iterator

from nonogram._explain.sight import Finding, Sight, with_value
from nonogram._line.bits import between
from nonogram._model.cell import EMPTY
from nonogram._model.clue import filled_count, gap_between, span


def empty_or_finished_line(sight: Sight) -> Iterator[Finding]:
    painted = sum(run.end - run.start for run in sight.runs)
    if painted == filled_count(sight.clue):
        masks = with_value(sight.masks, sight.undecided, EMPTY)
        yield Finding({"kind": "finished-line"} if sight.clue else {"kind": "empty-line"}, masks)


def full_line(sight: Sight) -> Iterator[Finding]:
    blocks = sight.clue[sight.unfinished.start : sight.unfinished.stop]
    if not blocks or span(blocks) != sight.end - sight.start:
        return
    masks, start = sight.masks, sight.start
    for block, following in zip(blocks, (*blocks[1:], None), strict=True):
        end = start + block.length
        masks = with_value(masks, between(start, end), block.ink)
        start = end + (gap_between(block, following) if following else 0)
        masks = with_value(masks, between(end, start), EMPTY)
    room = sight.start, sight.end - 1
    yield Finding({"kind": "full-line", "blocks": list(sight.unfinished), "room": room}, masks)


def missing_ink(sight: Sight) -> Iterator[Finding]:
    used = {EMPTY, *(ink for _, ink in sight.clue)}
    inks = [ink for ink, mask in enumerate(sight.masks) if mask and ink not in used]
    masks = tuple(0 if ink in inks else mask for ink, mask in enumerate(sight.masks))
    yield Finding({"kind": "missing-ink", "inks": inks}, masks)
