"""Finds the edits that take a stalled picture furthest."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from nonogram._create.edits import Cell, Edit, outline_edits, smoothness
from nonogram._create.stall import Stall
from nonogram._task import Task

_MOST_GUESSED = 400
_SHORTLIST = 8


class Mend(NamedTuple):
    edit: Edit
    stall: Stall  # of the edited picture


def promising_mends(
    stall: Stall, known: Stall, near: Iterable[Cell], spared: Container[Cell] = ()
) -> Task[list[Mend]]:
    """A few outline edits near the given cells, best first.

    `known` is the stall itself, or more if the solver has proved more. Every edit is ranked by a
    quick guess from there, and only the best are worked out in full.
    """
    picture = stall.picture
    edits = [edit for edit in outline_edits(picture, near) if edit[:2] not in spared]
    hopes = {}
    for edit in edits[:: len(edits) // _MOST_GUESSED + 1]:
        hoped = yield from known.hoped_after(edit)
        hopes[edit] = (hoped.doubt, sum(map(len, hoped.clues)), -smoothness(picture, edit))
    mends: list[Mend] = []
    for edit in sorted(hopes, key=hopes.__getitem__)[: 4 * _SHORTLIST]:
        mends.append(Mend(edit, (yield from stall.after(edit))))
        if len(mends) >= _SHORTLIST and any(mend.stall.doubt < stall.doubt for mend in mends):
            break

    def rank(mend: Mend) -> tuple[int, ...]:
        hoped_doubt, *rest = hopes[mend.edit]
        return mend.stall.doubt + hoped_doubt, -smoothness(picture, mend.edit), *rest

    return sorted(mends, key=rank)
