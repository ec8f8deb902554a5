"""Reads the numbers in straightened strips of clues."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

Axis: TypeAlias = Literal["row", "column"]
Pixels: TypeAlias = NDArray[np.uint8]

PITCH = 24  # pixels from one line to the next
ACROSS = 32  # a strip's thickness: its own line and a little of each neighbour


@dataclass(frozen=True)
class Number:
    """A place in a strip where a number may be printed."""

    position: float  # its centre, in pixels from the strip's left or top
    extent: float  # its width in a row, or its height in a column
    alternatives: Sequence[tuple[int | None, float]]  # (value, log chance), likeliest first
    # A value of None means "not a number".


@dataclass(frozen=True)
class StripReading:
    """One way to read a whole strip, from left to right or top to bottom."""

    values: tuple[int, ...]  # a printed 0 is kept
    places: tuple[Number, ...]  # where each value is
    log_chance: float


@dataclass(frozen=True)
class ReadStrip:
    numbers: tuple[Number, ...]  # in order, doubtful ones included
    readings: tuple[StripReading, ...]  # likeliest first, and never none
    legibility: float  # about the count of clear, upright numbers, less that of unclear ones
