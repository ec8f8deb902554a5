"""The one-line techniques, as facts: all that a sentence needs, in any language.

Offsets count cells along the line from 0, and blocks are indices into its clue.
"""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict

# The first and last offset of a stretch of cells.
Span: TypeAlias = tuple[int, int]


class Claim(TypedDict):
    """A run, and the blocks that it may be part of."""

    run: Span
    blocks: Sequence[int]
    # What rules the others out: they are finished or of another ink ("only"); they are too short
    # ("length"); nothing fits before or after the run ("first", "last"); or they cannot get there
    # and fit ("reach").
    because: Literal["only", "length", "first", "last", "reach"]


class Reach(TypedDict):
    """What the two packings say about one block."""

    block: int
    cells: Span
    holds: Span | None  # from the first to the last filled cell that it covers in both packings


class EmptyLine(TypedDict):
    kind: Literal["empty-line"]


class FinishedLine(TypedDict):
    kind: Literal["finished-line"]


class FullLine(TypedDict):
    """The unfinished blocks and their gaps take up exactly the room that is left."""

    kind: Literal["full-line"]
    blocks: Sequence[int]
    room: Span


class MissingInk(TypedDict):
    kind: Literal["missing-ink"]
    inks: Sequence[int]


class Overlap(TypedDict):
    kind: Literal["overlap"]
    shared: Sequence[Reach]  # the cells that each block covers in both packings


class OutOfReach(TypedDict):
    kind: Literal["out-of-reach"]
    ink: int | None  # set if only this ink is ruled out
    cells: Sequence[Span]
    reaches: Sequence[Reach]  # how far the nearest blocks can go


class GapTooSmall(TypedDict):
    kind: Literal["gap-too-small"]
    gaps: Sequence[Span]
    block: int  # the shortest of its ink that could get to them


class CompletedBlock(TypedDict):
    """Every block that the run may be is as long as the run."""

    kind: Literal["completed-block"]
    claim: Claim


class Anchored(TypedDict):
    """A wall on one side of a run pushes its block out on the other."""

    kind: Literal["anchored", "whichever-block"]  # the latter if the claim has several blocks
    claim: Claim
    wall: int  # a cell that cannot take the ink, or -1 or the line's length for an edge
    extent: Span  # the shortest of the blocks, pressed against the wall
    exact: bool  # whether that is just where the block lies


class Joining(TypedDict):
    """Two runs can only be the same block."""

    kind: Literal["joining"]
    block: int
    runs: tuple[Span, Span]


class Splitting(TypedDict):
    """Joining two runs would make one too long for any block that can get there."""

    kind: Literal["splitting"]
    runs: tuple[Span, Span]
    block: int  # the longest of those


class EveryPlacement(TypedDict):
    """The catch-all: no placement of the clue allows anything else."""

    kind: Literal["every-placement"]


Idea: TypeAlias = (
    EmptyLine
    | FinishedLine
    | FullLine
    | MissingInk
    | Overlap
    | OutOfReach
    | GapTooSmall
    | CompletedBlock
    | Anchored
    | Joining
    | Splitting
    | EveryPlacement
)
