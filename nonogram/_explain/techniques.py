"""The one-line techniques in order of effort, and the easiest that a line offers."""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from nonogram._explain import counting, runs, sliding
from nonogram._explain.ideas import Idea
from nonogram._explain.sight import Finding, Sight
from nonogram._line.bits import changed, undecided
from nonogram._line.exact import Masks, solve_masks
from nonogram._model.clue import Clue


class Effort(IntEnum):
    """A step that only adds notes comes after one that decides a cell by like means."""

    COUNTING = 0
    OBVIOUS = 1
    OBVIOUS_NOTES = 2
    CAREFUL = 3
    CAREFUL_NOTES = 4
    EXHAUSTIVE = 5


class Offer(NamedTuple):
    effort: Effort
    idea: Idea
    masks: Masks  # the line once the idea is applied
    cells: int  # those that change


# The more particular come first: overlap and reach would prove their cells too, but say less.
_SIMPLE = (
    runs.completed_block,
    runs.joining,
    runs.anchored,
    runs.splitting,
    sliding.overlap,
    sliding.gap_too_small,
    sliding.out_of_reach,
)


@lru_cache(maxsize=4096)
def easiest_offer(clue: Clue, masks: Masks, length: int) -> Offer | None:
    """None if the line proves nothing new. It must have a placement."""
    forced = solve_masks(clue, masks, length)
    assert forced is not None
    if forced == masks:
        return None
    sight = Sight(clue, masks, length)
    return (
        _first(sight, _by_counting(sight), Effort.COUNTING, Effort.OBVIOUS_NOTES)
        or _first(sight, _obvious(sight), Effort.OBVIOUS, Effort.OBVIOUS_NOTES)
        or _first(sight, _careful(sight), Effort.CAREFUL, Effort.CAREFUL_NOTES)
        or Offer(Effort.EXHAUSTIVE, {"kind": "every-placement"}, forced, changed(masks, forced))
    )


def idea_proving(clue: Clue, masks: Masks, length: int, goal: Masks) -> Idea:
    """The easiest idea that narrows a line at least as far as the goal, which it must prove."""
    sight = Sight(clue, masks, length)
    for idea, narrowed in chain(_by_counting(sight), _obvious(sight), _careful(sight)):
        if not any(mask & ~allowed for mask, allowed in zip(narrowed, goal, strict=True)):
            return idea
    return {"kind": "every-placement"}


def _by_counting(sight: Sight) -> Iterator[Finding]:
    yield from counting.empty_or_finished_line(sight)
    yield from counting.full_line(sight)


def _obvious(sight: Sight) -> Iterator[Finding]:
    ranges = sight.obvious_ranges()
    in_colour = len(sight.masks) > 2
    if in_colour:
        yield from counting.missing_ink(sight)
    for technique in _SIMPLE:
        yield from (found for found in technique(sight, ranges) if _is_plain(found.idea))
    if in_colour:
        yield from sliding.ink_out_of_reach(sight, ranges)


def _is_plain(idea: Idea) -> bool:
    """Telling which block a run is takes care, if only the packings show it."""
    match idea["kind"]:
        case "completed-block" | "anchored":
            return idea["claim"]["because"] != "reach"
        case _:
            return True


def _careful(sight: Sight) -> Iterator[Finding]:
    for technique in (*_SIMPLE, runs.whichever_block, sliding.ink_out_of_reach):
        yield from technique(sight, sight.ranges)


def _first(
    sight: Sight, findings: Iterator[Finding], deciding: Effort, noting: Effort
) -> Offer | None:
    """The first finding that decides a cell, or else the one that adds most notes."""
    notes = None
    for idea, masks in findings:
        cells = changed(sight.masks, masks)
        if undecided(masks) != sight.undecided:
            return Offer(deciding, idea, masks, cells)
        if cells.bit_count() > (notes.cells.bit_count() if notes else 0):
            notes = Offer(noting, idea, masks, cells)
    return notes
