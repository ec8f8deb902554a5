"""Line logic that sets some clues aside, to see whether the others still contradict each other."""

from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from nonogram._line.exact import Masks, solve_masks, to_cells
from nonogram._model.cell import EMPTY, known_value, values_in
from nonogram._model.clue import Clue, clue_of, span
from nonogram._model.grid import Grid
from nonogram._model.puzzle import Puzzle
from nonogram._task import Task

# Each line's masks. Lines are numbered as in `Puzzle.lines`: the rows, then the columns.
State: TypeAlias = list[Masks]

_WORK_PER_SLICE = 30
_CACHED_LINES = 20_000


class Doubter:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.clues = self.puzzle.rows + self.puzzle.columns
        self.lengths = list(map(self.puzzle.length, self.puzzle.lines()))
        self._solve = lru_cache(_CACHED_LINES)(solve_masks)

    def blank(self) -> State:
        return [((1 << length) - 1,) * (self.puzzle.ink_count + 1) for length in self.lengths]

    def grid(self, state: State) -> Grid:
        return tuple(to_cells(masks, self.puzzle.width) for masks in state[: self.puzzle.height])

    def open_options(self, state: State) -> int:
        """How many values are still to be ruled out: none when the picture is complete."""
        options = sum(mask.bit_count() for masks in state[: self.puzzle.height] for mask in masks)
        return options - self.puzzle.width * self.puzzle.height

    def overlong(self) -> list[int]:
        return [line for line, clue in enumerate(self.clues) if span(clue) > self.lengths[line]]

    def spelt_out(self, state: State, line: int) -> Clue | None:
        """The line's clue as the crossing lines have it, if they settle all of its cells."""
        values = list(map(known_value, to_cells(state[line], self.lengths[line])))
        return None if None in values else clue_of(value or EMPTY for value in values)

    def cases(self, state: State, line: int) -> Iterator[tuple[State, list[int]]]:
        """A state for each value of the line's first open cell, and the lines that it changes."""
        cells = to_cells(state[line], self.lengths[line])
        at = next(at for at, options in enumerate(cells) if known_value(options) is None)
        for chosen in values_in(cells[at]):
            case = state.copy()
            masks = (m if v == chosen else m & ~(1 << at) for v, m in enumerate(state[line]))
            yield case, self._narrow(case, line, tuple(masks))

    def holds(
        self,
        state: State,
        changed: Iterable[int],
        *,
        doubted: Container[int] = (),
        instead: dict[int, Clue] | None = None,
    ) -> Task[bool]:
        failure = yield from self.first_failure(state, changed, doubted=doubted, instead=instead)
        return failure is None

    def first_failure(
        self,
        state: State,
        changed: Iterable[int],
        *,
        doubted: Container[int] = (),
        instead: dict[int, Clue] | None = None,
    ) -> Task[int | None]:
        """Narrows the state without the doubted clues, until a line fails or nothing changes."""
        queue: dict[int, None] = dict.fromkeys(changed)
        work = 0
        while queue:
            line = next(iter(queue))
            del queue[line]
            if line in doubted:
                continue
            if (work := work + 1) == _WORK_PER_SLICE:
                yield work
                work = 0
            clue = instead.get(line, self.clues[line]) if instead else self.clues[line]
            if (solved := self._solve(clue, state[line], self.lengths[line])) is None:
                yield work
                return line
            queue.update(dict.fromkeys(self._narrow(state, line, solved)))
        yield work
        return None

    def _narrow(self, state: State, line: int, solved: Masks) -> list[int]:
        """Passes what the line has lost on to the crossing lines, and says which they are."""
        height = self.puzzle.height
        first, bit = (height, 1 << line) if line < height else (0, 1 << line - height)
        touched = []
        for value, (before, after) in enumerate(zip(state[line], solved, strict=True)):
            lost = before ^ after
            while lost:
                cell = lost.bit_length() - 1
                lost ^= 1 << cell
                masks = state[first + cell]
                state[first + cell] = (*masks[:value], masks[value] & ~bit, *masks[value + 1 :])
                touched.append(first + cell)
        state[line] = solved
        return touched
