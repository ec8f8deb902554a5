"""What the tutor says, as facts: a step with its reason, a mistake, or why there is no step."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict

from nonogram._explain.ideas import Idea, Span
from nonogram._model.grid import Axis, Cell, CellValue
from nonogram._solve.outcome import Reason

Technique: TypeAlias = Literal[
    "empty-line",
    "finished-line",
    "full-line",
    "missing-ink",
    "overlap",
    "anchored",
    "completed-block",
    "gap-too-small",
    "out-of-reach",
    "joining",
    "splitting",
    "whichever-block",
    "every-placement",
    "edge-logic",
    "contradiction",
    "two-way",
    "nested-cases",
]


class Effect(TypedDict):
    cells: Sequence[CellValue]  # decided
    excluded: Sequence[CellValue]  # ruled out of cells that still have several options


class SeenLine(TypedDict):
    axis: Axis
    position: int
    before: Sequence[int]  # each cell's options


class OneLine(SeenLine):
    kind: Literal["one-line"]
    idea: Idea
    leftmost: Sequence[int]  # block starts
    rightmost: Sequence[int]


class ChainLink(Effect):
    reason: OneLine


class WrongRun(TypedDict):
    """A run is longer than any block of its ink, or closed at a length that none has."""

    kind: Literal["run-too-long", "run-not-in-clue"]
    run: Span
    ink: int


class WrongCount(TypedDict):
    """More cells hold the ink than the clue has, or fewer are able to."""

    kind: Literal["too-many", "too-few"]
    ink: int
    found: int
    wanted: int


class NoRoom(TypedDict):
    """With the earlier blocks as early as the crosses allow, this one fits nowhere."""

    kind: Literal["no-room"]
    block: int


class NoPlacement(TypedDict):
    """The blocks fit, but never so as to cover all of these filled cells."""

    kind: Literal["no-placement"]
    cells: Sequence[int]  # offsets, none of which can be spared


Flaw: TypeAlias = WrongRun | WrongCount | NoRoom | NoPlacement


class BrokenLine(SeenLine):
    flaw: Flaw


class Refutation(TypedDict):
    links: Sequence[ChainLink]
    broken: BrokenLine


class Contradiction(Refutation):
    kind: Literal["contradiction"]
    assumption: CellValue


class SupposedCase(TypedDict):
    value: int
    links: Sequence[ChainLink]


class Agreement(TypedDict):
    """Each value that the cell may take leads to the step's conclusion."""

    kind: Literal["agreement"]
    cell: Cell
    cases: Sequence[SupposedCase]


class NestedCases(TypedDict):
    """No chain refutes the assumption, but a search of cases within cases does."""

    kind: Literal["nested-cases"]
    assumption: CellValue


class Step(Effect):
    kind: Literal["step"]
    technique: Technique
    reason: OneLine | Contradiction | Agreement | NestedCases
    notes: Sequence[CellValue]  # values ruled out earlier, without which the step would fail


class Mistake(Effect):
    """`cells` are the wrong marks, and `excluded` the notes of cells whose notes are wrong."""

    kind: Literal["mistake"]
    together: bool  # each of the marks is possible, but not all at once
    givens: Sequence[CellValue]  # the given cells that the marks deny, which need no refutation
    refutation: Refutation | None  # or else None if only nested cases show it


class Solved(TypedDict):
    kind: Literal["solved"]


class Choice(TypedDict):
    """The marks leave several solutions, and force nothing more."""

    kind: Literal["choice"]
    cell: Cell  # one that may take any of its options


class Impossible(TypedDict):
    kind: Literal["impossible"]
    reason: Reason


Hint: TypeAlias = Step | Mistake | Solved | Choice | Impossible
