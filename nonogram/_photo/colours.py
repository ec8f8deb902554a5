"""Telling colours apart."""

import numpy as np
from numpy.typing import NDArray

from nonogram._photo.pyramid import Floats


def distances(colours: Floats, others: Floats) -> Floats:
    """From each colour to each other one, by the channel that differs most."""
    table: Floats = np.abs(colours[:, None] - others).max(axis=-1)
    return table


def groups(colours: Floats, tolerance: float, most: int = 26) -> tuple[Floats, NDArray[np.intp]]:
    """The colours' typical values, commonest first, and which of them each colour is nearest."""
    sample = colours[:: 1 + len(colours) // 400]
    near = distances(sample, sample) < tolerance
    left = np.ones(len(sample), dtype=bool)
    centres: list[Floats] = []
    while left.any() and len(centres) < most:
        members = near[((near & left).sum(axis=1) * left).argmax()] & left
        centres.append(np.median(sample[members], axis=0))
        left &= ~members
    typical = np.array(centres)
    return typical, distances(colours, typical).argmin(axis=1)
