"""Changes a few cells of a picture so that its clues have one solution."""

from typing import Literal, NamedTuple, TypeAlias

from nonogram._create.edits import Cell, Edit, edited, edits_between
from nonogram._create.mending import Mend, promising_mends
from nonogram._create.stall import Stall, stall_of
from nonogram._errors import NonogramError
from nonogram._model.grid import Picture
from nonogram._model.palette import Palette
from nonogram._model.puzzle import puzzle_of
from nonogram._solve.ladder import solve
from nonogram._solve.outcome import Outcome, Progress
from nonogram._task import Task, within_budget

# "lines" asks for more than "unique": that line logic alone solves the puzzle.
Goal: TypeAlias = Literal["unique", "lines"]

_FIRST_BUDGET = 300_000  # generous, because a picture that is sound should be left alone
_STEP_BUDGET = 20_000  # for each edited picture that the solver is asked about
_BUDGET = 150_000  # for each of the two stages that only save edits
_SUGGESTIONS = 4


class Suggestion(NamedTuple):
    edit: Edit
    is_unique: bool  # whether this edit alone is proved to leave one solution
    stalled: int  # the cells that line logic leaves open after it


def suggest_edits(picture: Picture, palette: Palette) -> Task[list[Suggestion]]:
    """The single edits that help most, best first. Each is enough, or takes line logic further."""
    stall = yield from stall_of(picture, len(palette))
    outcome = yield from _check(stall, palette, _STEP_BUDGET)
    stalled = len(stall.open_cells())
    suggestions: list[Suggestion] = []
    # Where two solutions differ is the likeliest place, but a large stall may give way elsewhere.
    for guide in (outcome, None) if outcome.verdict == "multiple" else (None,):
        for edit, after in (yield from _mends(stall, guide, set())):
            is_unique = yield from _is_unique(after, palette, _STEP_BUDGET)
            left = len(after.open_cells())
            if (is_unique and outcome.verdict != "unique") or left < stalled:
                suggestions.append(Suggestion(edit, is_unique, left))
        if suggestions:
            break
    suggestions.sort(key=lambda suggestion: (not suggestion.is_unique, suggestion.stalled))
    return suggestions[:_SUGGESTIONS]


def repair(picture: Picture, palette: Palette, goal: Goal = "unique") -> Task[Picture]:
    """A picture close to this one that is proved to meet the goal."""
    start = yield from stall_of(picture, len(palette))
    if goal == "lines":
        return (yield from _mend_for_lines(start)).picture
    outcome = yield from _check(start, palette, _FIRST_BUDGET)
    if outcome.verdict == "unique":
        return picture
    # Line logic is cheap and sure to get there. The solver may know a shorter way.
    best = yield from _mend_for_lines(start)
    to_beat = len(edits_between(picture, best.picture))
    shorter = yield from within_budget(_mend_for_solver(start, outcome, palette, to_beat), _BUDGET)
    return (yield from _undo_needless(shorter or best, picture, palette)).picture


def _mend_for_lines(start: Stall) -> Task[Stall]:
    """Takes the best edit until line logic finishes. No cell changes twice, so this ends."""
    stall, changed = start, set[Cell]()
    while stall.doubt:
        mends = yield from promising_mends(stall, stall, stall.open_cells(), changed)
        if not mends:
            raise NonogramError("cannot-repair")
        edit, stall = mends[0]
        changed.add(edit[:2])
    for undo in edits_between(stall.picture, start.picture):
        if not (undone := (yield from stall.after(undo))).doubt:
            stall = undone
    return stall


def _mend_for_solver(
    stall: Stall, outcome: Outcome, palette: Palette, to_beat: int
) -> Task[Stall | None]:
    """Mends only where solutions differ. None if that takes `to_beat` edits or more."""
    changed: set[Cell] = set()
    while len(changed) + 1 < to_beat and (mends := (yield from _mends(stall, outcome, changed))):
        edit, stall = mends[0]
        changed.add(edit[:2])
        outcome = yield from _check(stall, palette, _STEP_BUDGET)
        if outcome.verdict == "unique":
            return stall
    return None


def _undo_needless(stall: Stall, original: Picture, palette: Palette) -> Task[Stall]:
    """Takes back each edit that uniqueness turns out not to need."""
    undos = edits_between(stall.picture, original)
    for undo in undos:
        if edited(stall.picture, undo) != original:
            undone = yield from stall.after(undo)
            if (yield from _is_unique(undone, palette, min(_STEP_BUDGET, _BUDGET // len(undos)))):
                stall = undone
    return stall


def _is_unique(stall: Stall, palette: Palette, budget: int) -> Task[bool]:
    """Whether that can be proved within the budget."""
    return (yield from _check(stall, palette, budget)).verdict == "unique"


def _check(stall: Stall, palette: Palette, budget: int) -> Task[Outcome]:
    if not stall.doubt:
        return Outcome("unique", (stall.picture,))
    progress = Progress()
    task = solve(puzzle_of(stall.picture, palette), progress=progress, known=stall.picture)
    return (yield from within_budget(task, budget)) or progress.so_far()


def _mends(stall: Stall, outcome: Outcome | None, spared: set[Cell]) -> Task[list[Mend]]:
    """Works where two solutions differ, if two are known, and otherwise wherever lines stall."""
    if outcome and outcome.verdict == "multiple" and outcome.proved:
        differing = [edit[:2] for edit in edits_between(*outcome.solutions)]
        known = stall.knowing(outcome.proved)
        if mends := (yield from promising_mends(stall, known, differing, spared)):
            return mends
    return (yield from promising_mends(stall, stall, stall.open_cells(), spared))
