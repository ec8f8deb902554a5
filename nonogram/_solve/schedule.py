"""Gives the methods turns, under growing budgets, until the findings settle the puzzle."""

from nonogram._solve.backtracking import Backtracking
from nonogram._solve.bargaining import Bargaining
from nonogram._solve.decimation import Decimation
from nonogram._solve.findings import Findings
from nonogram._solve.learning import Learning
from nonogram._solve.neighbourhood import Neighbourhood
from nonogram._solve.outcome import Progress
from nonogram._solve.probing import Probing
from nonogram._solve.propagation import State
from nonogram._solve.shading import Shading
from nonogram._solve.weighing import weigh
from nonogram._task import Task, within_budget

_FIRST_PROBING = 600  # and more for as long as it decides cells
_FIRST_BACKTRACKING, _FIRST_FAILURES = 10**6, 3  # whichever runs out first
_PROBING_SHARE, _BANDS_SHARE = 0.05, 0.3  # of each later turn
_KEPT = (0.5, 0.7, 0.85, 0, 0.35, 0.8, 0.6, 0)  # how much of each failed try the next starts from
_BARGAINING = 0.01  # the work of its turn, for each pair of open slots
_TRIES_TO_EVEN = 100  # after so many failed tries, proving gets as much work as finding
_FIRST_BUDGET = 5000  # once there is a solution
_GROWTH = 3


def take_turns(findings: Findings, progress: Progress) -> Task[None]:
    schedule = _Schedule(findings, progress)
    yield from schedule.try_the_obvious()
    yield from schedule.find_first()
    yield from schedule.decide_uniqueness()


class _Schedule:
    """Every method keeps its place between turns, and sets nothing up before its first."""

    def __init__(self, findings: Findings, progress: Progress) -> None:
        self._findings = findings
        self._progress = progress
        self._probing = Probing(findings)
        self._decimation = Decimation(findings)
        self._bargaining = Bargaining(findings)
        self._learning = Learning(findings)
        self._backtracking = Backtracking(findings)
        self._tries = 0
        self._start: State | None = None  # what the latest try handed on
        self._shading = Shading(findings)
        progress.odds = self._shading.odds

    def try_the_obvious(self) -> Task[None]:
        self._progress.phase = "probing"
        yield from self._probing.run(_FIRST_PROBING)
        if not self._findings.solutions:  # where any guess will do, no good one is needed
            yield from self._backtracking.prove(_FIRST_BACKTRACKING, _FIRST_FAILURES)

    def find_first(self) -> Task[None]:
        """The longer no solution turns up, the more work goes to proving that there is none."""
        findings, meter = self._findings, self._findings.lines.meter
        while not (findings.settled or findings.solutions):
            self._progress.phase = "finding"
            began = meter.work
            yield from self._try_to_find(self._bargaining_budget())
            spent, share = meter.work - began, min(1, (self._tries - 1) / _TRIES_TO_EVEN)
            if not findings.solutions:
                yield from self._prove(int(spent * _PROBING_SHARE), int(spent * share))

    def decide_uniqueness(self) -> Task[None]:
        """A second solution is usually next to the first, and otherwise there is usually none."""
        findings, progress = self._findings, self._progress
        neighbourhood, budget = Neighbourhood(findings), _FIRST_BUDGET
        while not findings.settled:
            progress.phase = "second" if budget == _FIRST_BUDGET else "proving"
            yield from neighbourhood.run(int(budget * _BANDS_SHARE))
            if not findings.settled:
                progress.phase = "proving"
                yield from self._prove(int(budget * _PROBING_SHARE), budget)
            if not findings.settled:
                yield from within_budget(weigh(findings), budget)
            for _ in range(budget // (_GROWTH**2 * _FIRST_BUDGET)):  # for one that is far away
                if not findings.settled:
                    yield from self._try_to_find(min(self._bargaining_budget(), _FIRST_BUDGET))
            budget *= _GROWTH

    def _try_to_find(self, bargaining_budget: int) -> Task[None]:
        """A turn of bargaining, then one descent, and a guided search from its dead end."""
        findings, decimation, learning = self._findings, self._decimation, self._learning
        keep = _KEPT[self._tries % len(_KEPT)]
        afresh = self._tries % len(_KEPT) == 0
        self._tries += 1
        found = len(findings.solutions)
        self._shading.source = decimation.beliefs.shades
        yield from decimation.begin(self._start, afresh=afresh)
        if decimation.beliefs.trellises.all_fit:  # bargaining needs them all at once
            if afresh:
                yield from self._bargaining.begin(decimation.beliefs)
            self._shading.source = self._bargaining.shades
            yield from self._bargaining.run(bargaining_budget)
        if len(findings.solutions) == found:
            self._shading.source = decimation.beliefs.shades
            yield from decimation.descend()
        if len(findings.solutions) > found:
            self._start = None
        elif (yield from learning.fits_in_memory()):
            self._start = yield from learning.follow((yield from decimation.guide()), keep)
        else:
            self._start = decimation.loosened()

    def _bargaining_budget(self) -> int:
        """A descent's work grows with the open slots, and so does bargaining's lead over it."""
        lines, proved = self._findings.lines, self._findings.proved
        slots = sum(lines.open_inks(row).bit_count() for row in proved[: lines.height])
        return int(_BARGAINING * slots * slots)

    def _prove(self, probing_budget: int, budget: int) -> Task[None]:
        findings = self._findings
        if not findings.settled:
            yield from self._probing.run(probing_budget)
        if budget and not findings.settled:
            fits = yield from self._learning.fits_in_memory()
            yield from (self._learning if fits else self._backtracking).prove(budget)
