"""From any marks, the easiest step again and again. A hint is the first of them."""

from nonogram._explain.facts import line_step
from nonogram._explain.hints import Hint, Step
from nonogram._explain.mistakes import fault_in
from nonogram._explain.offers import Offers
from nonogram._explain.position import Position
from nonogram._explain.solutions import solutions_of
from nonogram._explain.supposing import by_agreement, by_contradiction, by_nested_cases
from nonogram._explain.survivors import Survivors
from nonogram._explain.techniques import Offer
from nonogram._line.bits import undecided
from nonogram._model.clue import filled_count
from nonogram._model.grid import Cell, Grid, Picture
from nonogram._model.puzzle import Puzzle, starting_grid, with_givens
from nonogram._task import Task, within_budget

_BATCH_STEPS = 100
_BATCH_WORK = 20_000


class Walkthrough:
    def __init__(self, puzzle: Puzzle, marks: Grid | None = None, near: Cell | None = None) -> None:
        """`near` is the last move: of equally easy steps, the nearest comes first."""
        self.puzzle = puzzle
        self._marks = marks or starting_grid(puzzle)
        self._position = Position(puzzle, with_givens(self._marks, puzzle))
        self._offers = Offers(self._position, near)
        self._survivors = Survivors(self._position)
        self._solution: Picture | None = None
        self._cells_to_paint = filled_count(*puzzle.rows)

    @property
    def near(self) -> Cell | None:
        """With `grid()`, all that another walkthrough needs to go on from here."""
        return self._offers.near

    def grid(self) -> Grid:
        return self._position.grid()

    def advance(self) -> Task[Hint]:
        """Takes the next step, and changes nothing if stopped. Any other hint is the end."""
        if self._solution is None:
            known = with_givens(self._marks, self.puzzle)
            self._solution = yield from solutions_of(self.puzzle).within(known)
            if self._solution is None:
                return (yield from fault_in(self.puzzle, self._marks))
        if self._is_solved():
            return {"kind": "solved"}
        if best := (yield from self._offers.best()):
            return (yield from self._by_line(*best))
        return (yield from self._by_supposing(self._solution))

    def advance_a_batch(self) -> Task[list[Hint]]:
        """As many hints as come quickly, and at least one."""
        hints: list[Hint] = []

        def fill() -> Task[None]:
            while len(hints) < _BATCH_STEPS and hints[-1]["kind"] == "step":
                hints.append((yield from self.advance()))

        hints.append((yield from self.advance()))
        yield from within_budget(fill(), _BATCH_WORK)
        return hints

    def advance_to_a_cell(self) -> Task[list[Hint]]:
        """The first step that decides a cell, after the steps whose notes it rests on."""
        noting = []
        while (last := (yield from self.advance()))["kind"] == "step" and not last["cells"]:
            noting.append(last)
        if last["kind"] != "step":
            return [last]
        # A cell may be decided by losing its last rival, so its own notes matter too.
        decided = {cell[:2] for cell in last["cells"]}
        hints: list[Hint] = [last]
        wanted = set(last["notes"])
        for step in reversed(noting):
            if any(note in wanted or note[:2] in decided for note in step["excluded"]):
                hints.append(step)
                wanted.update(step["notes"])
        return hints[::-1]

    def _is_solved(self) -> bool:
        """The marks are right, so counting is enough. Winning needs no crosses."""
        rows = self._position.masks[: self.puzzle.height]
        painted = 0
        for masks in rows:
            decided = ~undecided(masks)
            painted += sum((mask & decided).bit_count() for mask in masks[1:])
        return painted == self._cells_to_paint

    def _by_line(self, index: int, offer: Offer) -> Task[Step]:
        step = yield from line_step(self._position, index, offer)
        self._offers.take(index, offer)
        return step

    def _by_supposing(self, solution: Picture) -> Task[Hint]:
        position, (row, column) = self._position, self.near or (0, 0)
        cells = sorted(
            position.undecided_cells(), key=lambda c: abs(c[0] - row) + abs(c[1] - column)
        )
        proof = (
            (yield from by_contradiction(position, cells, solution, self._survivors))
            or (yield from by_agreement(position, cells))
            or (yield from by_nested_cases(position, cells, solution, solutions_of(self.puzzle)))
        )
        if proof is None:
            return {"kind": "choice", "cell": cells[0]}
        self._offers.moved(proof.removals[0][:2], position.rule_out(proof.removals))
        return proof.step
