"""Names the lines most likely to be mistyped, with corrections that give the puzzle a solution."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from nonogram._line.logic import LineLogic
from nonogram._model.grid import Line
from nonogram._model.puzzle import Puzzle
from nonogram._solve.solver import find_solution
from nonogram._task import Task, within_budget
from nonogram._typos.corrections import Candidate, Correction, corrected
from nonogram._typos.wrong_clue import search_wrong_clue
from nonogram._typos.wrong_count import search_wrong_count

_MOST_SUSPECTS = 5
_MOST_CORRECTIONS = 3
_SEARCH_BUDGET = 100_000
_PROOF_BUDGET, _ALL_PROOFS_BUDGET = 15_000, 120_000

# Printed puzzles are nearly always solved by line logic alone.
_UNFINISHED_PENALTY = 0.02

_PAIRS_BUDGET = 100_000


class Suspect(NamedTuple):
    line: Line  # for a line that was left out, where it belongs
    corrections: tuple[Correction, ...]  # likeliest first; none if no single change was found


def find_typos(puzzle: Puzzle) -> Task[list[Suspect]]:
    """The suspects in a puzzle that has no solution, likeliest first."""
    candidates: list[Candidate] = []
    for search in (search_wrong_clue, search_wrong_count):
        yield from within_budget(search(puzzle, candidates), _SEARCH_BUDGET)
    proved: list[Candidate] = []
    yield from within_budget(_prove(puzzle, candidates, proved), _ALL_PROOFS_BUDGET)
    if proved:
        return _rank(proved)
    lines = yield from within_budget(_lines_of_wrong_given(puzzle), _ALL_PROOFS_BUDGET)
    return [Suspect(line, ()) for line in lines or (yield from _blame_lines(puzzle))]


def _prove(puzzle: Puzzle, candidates: Sequence[Candidate], proved: list[Candidate]) -> Task[None]:
    """Keeps the candidates for which a solution is found, trying the likeliest first."""
    unfinished: list[Candidate] = []
    for candidate in _likeliest_first(candidates):
        is_solved = all(options.bit_count() == 1 for row in candidate.grid for options in row)
        (proved if is_solved else unfinished).append(candidate)
    for chance, correction, grid in unfinished:
        yield len(grid)
        proof = find_solution(corrected(puzzle, correction), grid)
        if (yield from within_budget(proof, _PROOF_BUDGET)):
            proved.append(Candidate(chance * _UNFINISHED_PENALTY, correction, grid))


def _rank(candidates: Sequence[Candidate]) -> list[Suspect]:
    by_line: dict[Line, list[Candidate]] = {}
    for candidate in _likeliest_first(candidates):
        by_line.setdefault(candidate.correction.line, []).append(candidate)
    ranked = sorted(by_line.items(), key=lambda item: -sum(each.chance for each in item[1]))
    return [
        Suspect(line, tuple(each.correction for each in found[:_MOST_CORRECTIONS]))
        for line, found in ranked[:_MOST_SUSPECTS]
    ]


def _likeliest_first(candidates: Sequence[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.chance)


def _lines_of_wrong_given(puzzle: Puzzle) -> Task[list[Line]]:
    """The row and column of a given cell without which the puzzle has a solution."""
    if puzzle.givens and (yield from LineLogic(replace(puzzle, givens=())).holds()):
        for given in puzzle.givens:
            others = tuple(other for other in puzzle.givens if other != given)
            proof = find_solution(replace(puzzle, givens=others))
            if (yield from within_budget(proof, _PROOF_BUDGET)):
                return [Line("row", given.row), Line("column", given.column)]
    return []


def _blame_lines(puzzle: Puzzle) -> Task[list[Line]]:
    """The likely lines where no single correction will do."""
    start, lines = LineLogic(puzzle), puzzle.lines()
    everything, overlong = range(len(lines)), list(map(lines.index, puzzle.overlong_lines()))
    if (yield from start.branch().holds()):
        return []  # line logic sees nothing wrong, so it has no evidence against any line
    votes: Counter[int] = Counter()
    if len(overlong) <= 2:
        search = _halve_pairs(start.branch(), (everything, everything), everything, votes)
        yield from within_budget(search, _PAIRS_BUDGET)
    blamed = overlong + [line for line, _ in votes.most_common() if line not in overlong]
    if not blamed:
        blamed = yield from _lines_that_fail(start)
    return [lines[line] for line in blamed[:_MOST_SUSPECTS]]


def _halve_pairs(
    logic: LineLogic, spans: tuple[range, range], newly_trusted: range, votes: Counter[int]
) -> Task[None]:
    """Looks for two lines, one in each span, without which line logic holds."""
    first, second = spans
    if first.start >= second[-1]:
        return  # each pair is met once, in order
    if not (yield from logic.holds(newly_trusted, ignored=set(chain(first, second)))):
        return
    if len(first) == len(second) == 1:
        # The more that the other clues prove without clashing, the less likely that is luck.
        weight = 1_000_000 // (1 + logic.open_options())
        for line in (first.start, second.start):
            votes[line] = max(votes[line], weight)
        return
    longer = max(spans, key=len)
    for half in (longer[: len(longer) // 2], longer[len(longer) // 2 :]):
        halved = (half, second) if longer is first else (first, half)
        yield from _halve_pairs(logic.branch(), halved, longer, votes)


def _lines_that_fail(start: LineLogic) -> Task[list[int]]:
    """With many typos nothing can be shown, but a wrong clue is often where line logic stops."""
    failed: list[int] = []
    while len(failed) < _MOST_SUSPECTS:
        line = (yield from start.branch().propagate(ignored=failed)).broken
        if line is None:
            break
        failed.append(line)
    return failed
