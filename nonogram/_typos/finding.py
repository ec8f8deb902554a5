"""Names the lines most likely to be mistyped, with corrections that give the puzzle a solution."""

from collections.abc import Sequence
from typing import NamedTuple

from nonogram._model.grid import Line
from nonogram._model.puzzle import Puzzle
from nonogram._solve.ladder import find_solution
from nonogram._task import Task, within_budget
from nonogram._typos.corrections import Candidate, Correction, corrected
from nonogram._typos.several import blame_lines
from nonogram._typos.wrong_clue import search_wrong_clue
from nonogram._typos.wrong_count import search_wrong_count

_MOST_SUSPECTS = 5
_MOST_CORRECTIONS = 3
_SEARCH_BUDGET = 100_000
_PROOF_BUDGET, _ALL_PROOFS_BUDGET = 15_000, 120_000

# Printed puzzles are nearly always solved by line logic alone.
_UNFINISHED_PENALTY = 0.02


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
    return [Suspect(line, ()) for line in (yield from blame_lines(puzzle, _MOST_SUSPECTS))]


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
