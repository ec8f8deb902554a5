"""Line logic over a whole grid: solve a line, tell the lines that cross it, and go on.

Hints, typo finding and the making of puzzles all run on this. The solver has a packed form of it,
tuned for one fixed set of clues, which the tests hold to this one.
"""

from collections.abc import Callable, Collection, Container, Iterable, Mapping
from itertools import accumulate, compress
from operator import or_, xor
from typing import NamedTuple, Self, TypeAlias

from nonogram._line.bits import offsets, undecided
from nonogram._line.exact import Masks, solve_masks, to_cells, to_masks
from nonogram._model.cell import Options, Value, values_in
from nonogram._model.clue import Clue
from nonogram._model.grid import Cell, CellValue, Grid
from nonogram._model.puzzle import Puzzle
from nonogram._task import SLICE, TICKS_PER_UNIT, Meter, Task

_CACHED_LINES, _CACHED_MASKS = 40_000, 160_000
_SLICE = SLICE // 2  # every line counts alike here, and a long one is dearer than that

# Each value that a line has lost, and the offsets of the cells that lost it.
_Losses: TypeAlias = list[tuple[Value, list[int]]]
_Solved: TypeAlias = tuple[Masks | None, _Losses]


class Move(NamedTuple):
    """One line that proved something."""

    line: int
    before: Masks
    after: Masks


class Stop(NamedTuple):
    """Why line logic ended. With neither field set, no line proves any more."""

    broken: int | None = None  # the line left with no placement
    cut_short: bool = False  # it ran out of waves


class LineCache:
    """The lines solved so far. It goes by clue, so puzzles that share clues may share it."""

    def __init__(self) -> None:
        self.solved: dict[tuple[int, Masks], _Solved] = {}
        # As above, but with the offsets at which each stretch of lost cells starts and ends.
        self.swept: dict[tuple[int, Masks], _Solved] = {}
        self._keys: dict[tuple[Clue, int], int] = {}

    def key(self, clue: Clue, length: int) -> int:
        """A number that stands for the clue in a line of this length, and is quicker to hash."""
        return self._keys.setdefault((clue, length), len(self._keys))


class LineLogic:
    """Clues, and a grid held as masks along every line.

    Lines go by their index in `Puzzle.lines()`: the rows, then the columns.
    """

    def __init__(
        self, puzzle: Puzzle, grid: Grid | None = None, cache: LineCache | None = None
    ) -> None:
        """Starts from the grid just as it is, or else from the puzzle's given cells."""
        self.height, self.width = puzzle.height, puzzle.width
        self.clues = puzzle.rows + puzzle.columns
        self.lengths = [self.width] * self.height + [self.height] * self.width
        self.cache = cache or LineCache()
        self._keys = list(map(self.cache.key, self.clues, self.lengths))
        self.masks = [((1 << size) - 1,) * (puzzle.ink_count + 1) for size in self.lengths]
        if grid is None:
            for given in puzzle.givens:
                self.assign(*given)
        else:
            self.load(grid)

    def branch(self) -> Self:
        """A copy to try things on."""
        branch = object.__new__(type(self))
        branch.__dict__.update(self.__dict__, masks=self.masks.copy())
        return branch

    def with_clues(self, instead: Mapping[int, Clue]) -> Self:
        """A branch in which some lines have other clues."""
        branch, clues, keys = self.branch(), list(self.clues), self._keys.copy()
        for line, clue in instead.items():
            clues[line], keys[line] = clue, self.cache.key(clue, self.lengths[line])
        branch.clues, branch._keys = tuple(clues), keys
        return branch

    def load(self, grid: Grid) -> None:
        ink_count = len(self.masks[0]) - 1
        self.masks = [to_masks(cells, ink_count) for cells in (*grid, *zip(*grid, strict=True))]

    def grid(self) -> Grid:
        return tuple(map(self.cells, range(self.height)))

    def cells(self, line: int) -> tuple[Options, ...]:
        return to_cells(self.masks[line], self.lengths[line])

    def options(self, row: int, column: int) -> Options:
        return sum((mask >> column & 1) << value for value, mask in enumerate(self.masks[row]))

    def alternatives(self, chosen: CellValue) -> list[CellValue]:
        """The other values that the cell may take."""
        row, column, value = chosen
        return [(row, column, v) for v in values_in(self.options(row, column)) if v != value]

    def undecided_cells(self) -> list[Cell]:
        rows = enumerate(self.masks[: self.height])
        return [(row, column) for row, masks in rows for column in offsets(undecided(masks))]

    def open_options(self) -> int:
        """How many values are still to be ruled out: none when the picture is complete."""
        options = sum([mask.bit_count() for masks in self.masks[: self.height] for mask in masks])
        return options - self.height * self.width

    def forced(self, line: int, masks: Masks) -> Masks | None:
        """All that a line would prove from these masks, or None if they leave no placement."""
        return (self.cache.solved.get((self._keys[line], masks)) or self._solve(line, masks))[0]

    def narrow(self, line: int, narrowed: Masks) -> list[int]:
        """Gives a line fewer options, and returns the lines that cross it where it changed."""
        crossing: dict[int, None] = {}
        self._pass_on(line, _losses(self.masks[line], narrowed), crossing)
        self.masks[line] = narrowed
        return list(crossing)

    def rule_out(self, removals: Iterable[CellValue]) -> list[int]:
        """Takes values from cells, and returns the lines through those cells."""
        touched = []
        for row, column, value in removals:
            masks = list(self.masks[row])
            masks[value] &= ~(1 << column)
            touched += [row, *self.narrow(row, tuple(masks))]
        return touched

    def assign(self, row: int, column: int, value: Value) -> tuple[int, int]:
        """Gives a cell this value, whatever was known of it, and returns its two lines."""
        for line, bit in ((row, 1 << column), (self.height + column, 1 << row)):
            masks = [mask & ~bit for mask in self.masks[line]]
            masks[value] |= bit
            self.masks[line] = tuple(masks)
        return row, self.height + column

    def propagate(
        self,
        lines: Iterable[int] | None = None,
        *,
        ignored: Container[int] = (),
        moves: list[Move] | None = None,
        waves: int | None = None,
    ) -> Task[Stop]:
        """Narrows the grid by these lines (or all), then by those that they changed, and so on.

        Going in waves meets the shallowest contradiction first. The clues of `ignored` lines are
        not used, and each line that proves something is added to `moves`.
        """
        masks, keys, solved, meter = self.masks, self._keys, self.cache.solved, Meter()
        wave = dict.fromkeys(range(len(masks)) if lines is None else lines)  # as ordered sets
        while wave and waves != 0:
            following: dict[int, None] = {}
            for line in wave:
                following.pop(line, None)
                if line in ignored:
                    continue
                before = masks[line]
                after, losses = solved.get((keys[line], before)) or self._solve(line, before)
                meter.ticks += TICKS_PER_UNIT
                if after is None:
                    yield meter.take()
                    return Stop(line)
                if losses:
                    masks[line] = after
                    self._pass_on(line, losses, following)
                    if moves is not None:
                        moves.append(Move(line, before, after))
                if meter.ticks >= _SLICE:
                    yield meter.take()
            wave, waves = following, waves and waves - 1
        yield meter.take()
        return Stop(None, bool(wave))

    def holds(
        self,
        lines: Iterable[int] | None = None,
        *,
        ignored: Container[int] = (),
        moves: list[Move] | None = None,
        excuses: Callable[[int], bool] | None = None,
        by: Callable[[int, Masks], Masks] | None = None,
    ) -> Task[bool]:
        """Ends where `propagate` would, and says whether every line still has a placement.

        It is quicker, since it sweeps the rows and the columns by turns, and tells each crossing
        line all its news at once. If it fails or is stopped, the grid is of no further use.
        It goes on past a line with no placement if `excuses` says so. With `by`, that
        narrows each line in place of the exact solver.
        """
        masks, keys, swept, meter = self.masks, self._keys, self.cache.swept, Meter()
        given = range(len(masks)) if lines is None else list(lines)
        sweep = {line for line in given if line < self.height}
        following = {line for line in given if line >= self.height}
        first, across, length = 0, self.height, self.width
        while sweep or following:
            edges: dict[Value, list[int]] = {}  # the lines whose losses start or end at each offset
            for line in sweep:
                if line in ignored:
                    continue
                before = masks[line]
                if by is None:
                    after, lost = swept.get((keys[line], before)) or self._sweep(line, before)
                else:
                    lost = _edges(before, after := by(line, before))
                    meter.ticks += _SLICE // 2
                meter.ticks += TICKS_PER_UNIT
                if after is None and not (excuses and excuses(line)):
                    yield meter.take()
                    return False
                if after and lost:
                    masks[line], bit = after, 1 << line - first
                    for value, places in lost:
                        toggles = edges.get(value) or edges.setdefault(value, [0] * (length + 1))
                        for offset in places:
                            toggles[offset] ^= bit
                    if moves is not None:
                        moves.append(Move(line, before, after))
                if meter.ticks >= _SLICE:
                    yield meter.take()
            for value, toggles in edges.items():
                losses = list(accumulate(toggles, xor))
                for crossing, cells in compress(enumerate(losses, across), losses):
                    other = [*masks[crossing]]
                    other[value] ^= cells
                    masks[crossing] = tuple(other)
                    following.add(crossing)
            sweep, following = following, set()
            first, across, length = across, first, self.lengths[across]
        yield meter.take()
        return True

    def redo(self, moves: Iterable[Move], rewritten: Collection[int]) -> Task[bool]:
        """As `holds` from the start, for a grid that `moves` narrowed before some clues changed.

        A move still stands unless its line has a new clue, or lacks something that it once knew.
        So only those lines are solved again, and what they no longer prove is taken back.
        """
        height, nothing, meter = self.height, (0,) * len(self.masks[0]), Meter()
        unproved: dict[int, Masks] = dict.fromkeys(rewritten, nothing)
        for line, before, after in moves:
            old = unproved.get(line)
            if old is None or (old == nothing and line not in rewritten):
                continue
            if (forced := self.forced(line, tuple(map(or_, before, old)))) is None:
                return False
            new = unproved[line] = tuple([f & ~a for f, a in zip(forced, after, strict=True)])
            if new != old:
                first, bit = (height, 1 << line) if line < height else (0, 1 << line - height)
                for value, cells in _losses(old, new):
                    for offset in cells:
                        other = [*unproved.get(first + offset, nothing)]
                        other[value] ^= bit
                        unproved[first + offset] = tuple(other)
            yield from meter.spend(2 * TICKS_PER_UNIT)
        doubtful = [line for line, masks in unproved.items() if masks != nothing]
        for line in doubtful:
            self.masks[line] = tuple(map(or_, self.masks[line], unproved[line]))
        return (yield from self.holds([*rewritten, *doubtful]))

    def _solve(self, line: int, before: Masks) -> _Solved:
        solved = self.cache.solved
        if len(solved) >= _CACHED_LINES:
            solved.clear()
        after = solve_masks(self.clues[line], before, self.lengths[line])
        losses = [] if after is None or after == before else _losses(before, after)
        result = solved[self._keys[line], before] = after, losses
        return result

    def _sweep(self, line: int, before: Masks) -> _Solved:
        swept = self.cache.swept
        if len(swept) >= _CACHED_MASKS // len(before):
            swept.clear()
        after = solve_masks(self.clues[line], before, self.lengths[line])
        lost = [] if after is None or after == before else _edges(before, after)
        result = swept[self._keys[line], before] = after, lost
        return result

    def _pass_on(self, line: int, losses: _Losses, touched: dict[int, None]) -> None:
        masks, height = self.masks, self.height
        first, bit = (height, 1 << line) if line < height else (0, 1 << line - height)
        for value, cells in losses:
            for offset in cells:
                other = [*masks[crossing := first + offset]]
                other[value] ^= bit
                masks[crossing] = tuple(other)
                touched[crossing] = None


def _losses(before: Masks, after: Masks) -> _Losses:
    # Last cell first. The order decides which chain of lines a hint shows.
    return [
        (value, offsets(old ^ after[value])[::-1])
        for value, old in enumerate(before)
        if old != after[value]
    ]


def _edges(before: Masks, after: Masks) -> _Losses:
    lost = enumerate(map(xor, before, after))
    return [(value, offsets(cells ^ cells << 1)) for value, cells in lost if cells]
