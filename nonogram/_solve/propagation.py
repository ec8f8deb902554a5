"""Line logic on the whole grid."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from nonogram._line.exact import solve_masks, to_cells, to_masks
from nonogram._model.grid import Grid, Picture
from nonogram._model.puzzle import Puzzle
from nonogram._task import Task

State: TypeAlias = list[int]
_Result: TypeAlias = tuple[int, list[tuple[int, int]]]


class Lines:
    """A puzzle's rows, then its columns."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.height, self.width = puzzle.height, puzzle.width
        self.clues = puzzle.rows + puzzle.columns
        self.inks = puzzle.ink_count
        self.stride = max(self.height, self.width)
        self.shifts = range(0, (self.inks + 1) * self.stride, self.stride)
        self.caches: list[dict[int, _Result]] = [{} for _ in self.clues]
        self.work = 0
        self.failed = 0

    def state(self, grid: Grid) -> State:
        return [
            sum(m << s for m, s in zip(to_masks(cells, self.inks), self.shifts, strict=True))
            for cells in (*grid, *zip(*grid, strict=True))
        ]

    def masks(self, line: int) -> tuple[int, ...]:
        full = (1 << self.stride) - 1
        return tuple(line >> shift & full for shift in self.shifts)

    def grid(self, state: State) -> Grid:
        return tuple(to_cells(self.masks(row), self.width) for row in state[: self.height])

    def picture(self, state: State) -> Picture:
        return tuple(tuple(o.bit_length() - 1 for o in row) for row in self.grid(state))

    def open_cells(self, state: State) -> Iterator[tuple[int, int]]:
        for row in range(self.height):
            seen = twice = 0
            for mask in self.masks(state[row]):
                twice |= seen & mask
                seen |= mask
            yield from ((row, column) for column in range(self.width) if twice >> column & 1)

    def cases(self, state: State, row: int, column: int) -> Iterator[State]:
        for shift in self.shifts:
            if state[row] >> shift + column & 1:
                case = state.copy()
                for other in self.shifts:
                    if other != shift:
                        case[row] &= ~(1 << other + column)
                        case[self.height + column] &= ~(1 << other + row)
                yield case

    def propagate(self, state: State, changed: Iterable[int]) -> Task[bool]:
        queue = dict.fromkeys(changed)
        while queue:
            line = next(iter(queue))
            del queue[line]
            cache = self.caches[line]
            if (result := cache.get(state[line])) is None:
                if len(cache) > 2000:
                    cache.clear()
                result = cache[state[line]] = self._solve(line, state[line])
            self.work += 1
            if self.work >= 50:
                self.work = 0
                yield 50
            state[line], changes = result
            if not state[line]:
                self.failed = line
                return False
            for crossing, keep in changes:
                state[crossing] &= keep
                queue[crossing] = None
        return True

    def _solve(self, line: int, before: int) -> _Result:
        is_row = line < self.height
        length = self.width if is_row else self.height
        masks = solve_masks(self.clues[line], self.masks(before), length)
        if masks is None:
            return 0, []
        after = sum(m << s for m, s in zip(masks, self.shifts, strict=True))
        first, position = (self.height, line) if is_row else (0, line - self.height)
        lost, changes = before ^ after, []
        while lost:
            bit = lost.bit_length() - 1
            lost ^= 1 << bit
            cell = bit % self.stride
            changes.append((first + cell, ~(1 << bit - cell + position)))
        return after, changes
