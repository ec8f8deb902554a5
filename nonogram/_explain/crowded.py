"""Whether the obvious techniques solve a puzzle that has too many blocks for single steps.

Each line gives all that is obvious in it at once, and its finished ends are not looked at again.
"""

from collections.abc import Sequence

from nonogram._explain.line_steps import all_that_is_obvious
from nonogram._explain.line_view import LineView
from nonogram._explain.position import Position
from nonogram._line.bits import between, undecided
from nonogram._line.exact import Masks
from nonogram._line.logic import Move
from nonogram._task import Task

_NEWS_OF_A_CELL, _NEWS_OF_A_NOTE = 10, 1


def is_obvious(solved: Position, moves: Sequence[Move]) -> Task[bool]:
    """`moves` are those by which line logic solved the position.

    Where the obvious fails, it mostly fails from half way too, which is far quicker to find.
    """
    half, position = len(moves) // 2, solved.branch()
    for taken_back in (moves[half:], moves[:half]):
        for line, before, _ in reversed(taken_back):
            position.narrow(line, before)
            yield 1
        if not (yield from _finishes(position.branch())):
            return False
    return True


def _finishes(position: Position) -> Task[bool]:
    """The line that has heard most since its last turn goes next."""
    middles = [_Middle(position, index) for index in range(len(position.lines))]
    news = dict.fromkeys(range(len(middles)), len(middles) * _NEWS_OF_A_CELL)
    while news:
        index = max(news, key=news.__getitem__)
        del news[index]
        before = position.masks[index]
        if undecided(before) and (after := middles[index].narrowed(before)) != before:
            decided, first = undecided(before) ^ undecided(after), position.crossing(index).start
            news[index] = _NEWS_OF_A_CELL if decided else _NEWS_OF_A_NOTE
            for other in position.narrow(index, after):
                heard = _NEWS_OF_A_CELL if decided >> other - first & 1 else _NEWS_OF_A_NOTE
                news[other] = news.get(other, 0) + heard
        yield 1 + len(middles[index].clue)
    return not position.open_options()


class _Middle:
    """The part of a line between its finished ends, which can be read as a line of its own."""

    def __init__(self, position: Position, index: int) -> None:
        self.clue, self._start, self._end = position.clues[index], 0, position.lengths[index]

    def narrowed(self, masks: Masks) -> Masks:
        start, cells = self._start, between(self._start, self._end)
        view = LineView(self.clue, tuple([(m & cells) >> start for m in masks]), self._end - start)
        self._trim(view)
        narrowed = zip(masks, all_that_is_obvious(view), strict=True)
        return tuple([old & ~cells | new << start for old, new in narrowed])

    def _trim(self, view: LineView) -> None:
        """A finished block stays for as long as the cell beside it may take its ink."""
        clue, first, last = self.clue, view.unfinished.start, view.unfinished.stop
        if last < len(clue) and not view.masks[clue[last].ink] << 1 >> view.end & 1:
            self.clue, self._end = self.clue[:last], self._start + view.end
        if first and not view.masks[clue[first - 1].ink] >> view.start & 1:
            self.clue, self._start = self.clue[first:], self._start + view.start
