"""Names the lines most likely to be mistyped, with corrections that give the puzzle a solution.

If one clue is wrong, the others agree. So wherever line logic fails with some clues set aside, all
of those are cleared at once, and halving the rest soon leaves a few. Each of them is then tried
with every slip undone, against what the other clues prove.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from nonogram._line.exact import to_cells
from nonogram._model.cell import known_value
from nonogram._model.clue import Clue, clue_of, span
from nonogram._model.grid import Line
from nonogram._model.puzzle import Puzzle
from nonogram._solve.ladder import find_solution
from nonogram._task import Task, within_budget
from nonogram._typos.doubt import Doubter, State
from nonogram._typos.slips import Slip, undoings

_MOST_SUSPECTS = 5
_MOST_CORRECTIONS = 3
_SEARCH_BUDGET = 400_000
_PROOF_BUDGET, _ALL_PROOFS_BUDGET = 15_000, 120_000

# A slip in the order of the clues has only one way to happen, so it starts out likelier.
_LINES_SWAPPED_CHANCE = 0.5
_OTHER_CHANCE = 0.001
# Printed puzzles are nearly always solved by line logic alone.
_UNFINISHED_PENALTY = 0.02


class Correction(NamedTuple):
    slip: Slip
    clues: dict[Line, Clue]  # two lines if they were swapped, and otherwise one


class Suspect(NamedTuple):
    line: Line
    corrections: tuple[Correction, ...]  # likeliest first; none if no single change will do


class _Candidate(NamedTuple):
    """A correction that line logic does not refute."""

    chance: float
    correction: Correction
    state: State


def find_typos(puzzle: Puzzle) -> Task[list[Suspect]]:
    """The suspects in a puzzle that has no solution, likeliest first."""
    search = _Search(puzzle)
    yield from within_budget(search.run(), _SEARCH_BUDGET)
    proved: list[_Candidate] = []
    yield from within_budget(_prove(search, proved), _ALL_PROOFS_BUDGET)
    if proved:
        return _rank(proved)
    lines = puzzle.lines()
    blamed = search.overlong or (yield from _lines_that_fail(search.doubter))
    return [Suspect(lines[line], ()) for line in blamed[:_MOST_SUSPECTS]]


def corrected(puzzle: Puzzle, correction: Correction) -> Puzzle:
    clues = [correction.clues.get(line, puzzle.clue(line)) for line in puzzle.lines()]
    return replace(
        puzzle, rows=tuple(clues[: puzzle.height]), columns=tuple(clues[puzzle.height :])
    )


class _Search:
    """Gathers candidates as it goes, so that those found outlast the budget."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.lines, self.doubter = puzzle, puzzle.lines(), Doubter(puzzle)
        self.candidates: list[_Candidate] = []
        self.overlong = [
            line
            for line, clue in enumerate(self.doubter.clues)
            if span(clue) > self.doubter.lengths[line]
        ]
        self.row_surplus = _totals(puzzle.rows)
        self.row_surplus.subtract(_totals(puzzle.columns))

    def run(self) -> Task[None]:
        everything = range(len(self.lines))
        if len(self.overlong) <= 1:
            suspects = (
                range(self.overlong[0], self.overlong[0] + 1) if self.overlong else everything
            )
            yield from self._halve(self.doubter.blank(), suspects, everything)

    def _halve(self, state: State, suspects: range, newly_trusted: range) -> Task[None]:
        # The next line is doubted too, as it may have been swapped with the last suspect.
        doubted = range(suspects.start, suspects.stop + 1)
        if (
            yield from self.doubter.first_failure(state, newly_trusted, doubted=doubted)
        ) is not None:
            return
        if len(suspects) == 1:
            yield from self._examine(state, suspects.start)
            return
        known = range(doubted.start, min(doubted.stop, len(self.lines)))
        middle = len(suspects) // 2
        for half in (suspects[:middle], suspects[middle:]):
            yield from self._halve(state.copy(), half, known)

    def _examine(self, state: State, line: int) -> Task[None]:
        """The state holds what follows without this line's clue and the next one's."""
        clues, following = self.doubter.clues, range(line + 1, len(self.lines))[:1]
        for other in following:
            if self.lines[other].axis == self.lines[line].axis and clues[other] != clues[line]:
                swapped = {line: clues[other], other: clues[line]}
                yield from self._try(state, "lines-swapped", swapped, _LINES_SWAPPED_CHANCE)
        if (yield from self.doubter.first_failure(state, following, doubted=(line,))) is None:
            for clue, (slip, chance) in self._rewrites(state, line).items():
                yield from self._try(state, slip, {line: clue}, chance)

    def _rewrites(self, state: State, line: int) -> dict[Clue, tuple[Slip, float]]:
        """What the line may have been meant to say. Several slips may lead to the same clue."""
        surplus = self.row_surplus.total() * (1 if line < self.puzzle.height else -1)
        rewrites: dict[Clue, tuple[Slip, float]] = {}
        for slip, clue, chance in undoings(
            self.doubter.clues[line], surplus, self.puzzle.ink_count
        ):
            first_slip, so_far = rewrites.get(clue, (slip, 0))
            rewrites[clue] = first_slip, so_far + chance
        values = list(map(known_value, to_cells(state[line], self.doubter.lengths[line])))
        if None not in values:  # the crossing lines spell the clue out
            rewrites.setdefault(clue_of(value or 0 for value in values), ("other", _OTHER_CHANCE))
        return rewrites

    def _try(self, state: State, slip: Slip, clues: dict[int, Clue], chance: float) -> Task[None]:
        yield 1
        if not self._balances(clues):
            return
        state = state.copy()
        if (yield from self.doubter.first_failure(state, clues, instead=clues)) is None:
            correction = Correction(slip, {self.lines[line]: clue for line, clue in clues.items()})
            chance *= _UNFINISHED_PENALTY if self.doubter.open_options(state) else 1
            self.candidates.append(_Candidate(chance, correction, state))

    def _balances(self, clues: dict[int, Clue]) -> bool:
        """Whether every ink's two totals agree once these lines, all on one side, are changed."""
        removed = _totals([self.doubter.clues[line] for line in clues])
        removed.subtract(_totals(list(clues.values())))
        sign = 1 if min(clues) < self.puzzle.height else -1
        inks = range(1, self.puzzle.ink_count + 1)
        return all(self.row_surplus[ink] == sign * removed[ink] for ink in inks)


def _totals(clues: Sequence[Clue]) -> Counter[int]:
    totals: Counter[int] = Counter()
    for clue in clues:
        for length, ink in clue:
            totals[ink] += length
    return totals


def _prove(search: _Search, proved: list[_Candidate]) -> Task[None]:
    """Keeps the candidates for which a solution is found, trying the likeliest first."""
    unfinished: list[_Candidate] = []
    for candidate in sorted(search.candidates, key=lambda candidate: -candidate.chance):
        (unfinished if search.doubter.open_options(candidate.state) else proved).append(candidate)
    for candidate in unfinished:
        puzzle, grid = (
            corrected(search.puzzle, candidate.correction),
            search.doubter.grid(candidate.state),
        )
        yield len(candidate.state)
        if (yield from within_budget(find_solution(puzzle, grid), _PROOF_BUDGET)):
            proved.append(candidate)


def _rank(candidates: Sequence[_Candidate]) -> list[Suspect]:
    by_line: dict[Line, list[_Candidate]] = {}
    for candidate in sorted(candidates, key=lambda candidate: -candidate.chance):
        by_line.setdefault(min(candidate.correction.clues), []).append(candidate)
    ranked = sorted(by_line.items(), key=lambda item: -sum(each.chance for each in item[1]))
    return [
        Suspect(line, tuple(each.correction for each in found[:_MOST_CORRECTIONS]))
        for line, found in ranked[:_MOST_SUSPECTS]
    ]


def _lines_that_fail(doubter: Doubter) -> Task[list[int]]:
    """With several typos nothing is proved, but a wrong clue is often where line logic stops."""
    failed: list[int] = []
    everything = range(len(doubter.clues))
    while len(failed) < _MOST_SUSPECTS:
        line = yield from doubter.first_failure(doubter.blank(), everything, doubted=failed)
        if line is None:
            break
        failed.append(line)
    return failed
