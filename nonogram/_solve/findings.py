"""What the methods have established between them: the proved cells and the solutions found."""

from nonogram._model.clue import clue_of
from nonogram._model.grid import Picture
from nonogram._solve.outcome import Progress
from nonogram._solve.propagation import Lines, State
from nonogram._task import Task


class Findings:
    def __init__(self, lines: Lines, proved: State, wanted: int, progress: Progress) -> None:
        self.lines = lines
        self.proved = proved  # holds every solution, and is propagated whenever a method ends
        self.solutions: list[State] = []
        self.pictures: list[Picture] = []
        self.exhausted = False  # it is proved that there is no solution but those found
        self._wanted = wanted
        self._progress = progress
        progress.proved = lambda: tuple(map(lines.row, proved[: lines.height]))

    @property
    def settled(self) -> bool:
        return self.exhausted or len(self.solutions) >= self._wanted

    def add_state(self, solution: State) -> Task[None]:
        """Keeps a new solution, once counting its runs has shown that it fits the clues."""
        if self.settled or solution in self.solutions:
            return
        lines, rows = self.lines, []
        for slots in solution[: lines.height]:
            rows.append(tuple([cell.bit_length() - 1 for cell in lines.row(slots)]))
            yield from lines.meter.spend(lines.shifts.stop // 8)
        for clue, values in zip(lines.clues, (*rows, *zip(*rows, strict=True)), strict=True):
            if clue_of(values) != clue:
                raise AssertionError("the solver made a picture that breaks a clue")
            yield from lines.meter.spend(len(values) // 10 + len(clue))
        self.solutions.append(solution.copy())
        self.pictures.append(tuple(rows))
        self._progress.solution = self.pictures[0]

    def narrow(self, state: State | None) -> Task[None]:
        """Takes a propagated state that holds every solution, or None if there can be none."""
        if state is None:
            self.exhausted = True
            return
        self.proved[:] = state
        if self.lines.is_solved(state):
            yield from self.add_state(state)
            self.exhausted = True
