"""Names the likely lines where no single correction will do."""

from collections import Counter
from itertools import chain

from nonogram._model.grid import Line
from nonogram._model.puzzle import Puzzle
from nonogram._task import Task, within_budget
from nonogram._typos.doubt import Doubter, State

_PAIRS_BUDGET = 100_000


def blame_lines(puzzle: Puzzle, most: int) -> Task[list[Line]]:
    doubter, lines = Doubter(puzzle), puzzle.lines()
    everything, overlong = range(len(lines)), doubter.overlong()
    if (yield from doubter.holds(doubter.blank(), everything)):
        return []  # line logic sees nothing wrong, so it has no evidence against any line
    votes: Counter[int] = Counter()
    if len(overlong) <= 2:
        search = _halve_pairs(doubter, doubter.blank(), (everything, everything), everything, votes)
        yield from within_budget(search, _PAIRS_BUDGET)
    blamed = overlong + [line for line, _ in votes.most_common() if line not in overlong]
    if not blamed:
        blamed = yield from _lines_that_fail(doubter, most)
    return [lines[line] for line in blamed[:most]]


def _halve_pairs(
    doubter: Doubter,
    state: State,
    spans: tuple[range, range],
    newly_trusted: range,
    votes: Counter[int],
) -> Task[None]:
    """Looks for two lines, one in each span, without which line logic holds."""
    first, second = spans
    if first.start >= second[-1]:
        return  # each pair is met once, in order
    if not (yield from doubter.holds(state, newly_trusted, doubted=set(chain(first, second)))):
        return
    if len(first) == len(second) == 1:
        # The more that the other clues prove without clashing, the less likely that is luck.
        weight = 1_000_000 // (1 + doubter.open_options(state))
        for line in (first.start, second.start):
            votes[line] = max(votes[line], weight)
        return
    longer = max(spans, key=len)
    for half in (longer[: len(longer) // 2], longer[len(longer) // 2 :]):
        halved = (half, second) if longer is first else (first, half)
        yield from _halve_pairs(doubter, state.copy(), halved, longer, votes)


def _lines_that_fail(doubter: Doubter, most: int) -> Task[list[int]]:
    """With many typos nothing can be shown, but a wrong clue is often where line logic stops."""
    failed: list[int] = []
    everything = range(len(doubter.clues))
    while len(failed) < most:
        line = yield from doubter.first_failure(doubter.blank(), everything, doubted=failed)
        if line is None:
            break
        failed.append(line)
    return failed
