"""Evidence of a cell's side: a thin line, a gap between tiles and a change of colour all count."""

import numpy as np

from nonogram._photo.pyramid import Floats, Pyramid

_ALONG = np.linspace(0.14, 0.86, 5)
_ACROSS = np.linspace(-0.5, 0.5, 21)
OFFSETS = (_ACROSS[1:] + _ACROSS[:-1]) / 2  # of a profile's entries, in cells
CELL_PIXELS = 14


def edge_profiles(image: Pyramid, level: int, start: Floats, end: Floats, across: Floats) -> Floats:
    """How strong a straight edge is at each of the OFFSETS from each side.

    `across` is one cell's step over the side. Digits and crosses vary along it, so score little.
    """
    along = start[..., None, :] + (end - start)[..., None, :] * _ALONG[:, None]
    points = along[..., None, :] + across[..., None, None, :] * _ACROSS[:, None]
    slopes = np.diff(image.sample(points, level), axis=-2)
    straight = np.abs(slopes.mean(axis=-3)) - 0.9 * slopes.std(axis=-3)
    profiles: Floats = np.maximum(straight, 0).mean(axis=-1)
    return profiles


def bell(distance: Floats, width: float) -> Floats:
    weights: Floats = np.exp(-0.5 * (distance / width) ** 2)
    return weights


# Wide enough to join the two edges of a bold line into one peak.
_BLUR = bell(OFFSETS[:, None] - OFFSETS, 0.12)
_NEAR = bell(OFFSETS, 0.3)


def find_sides(profiles: Floats, faintest: float) -> tuple[Floats, Floats]:
    """Each side's offset in cells, and how surely it is there, from 0 to 1."""
    peaks = OFFSETS[((profiles @ _BLUR) * _NEAR).argmax(axis=-1)]
    near = profiles * bell(OFFSETS - peaks[..., None], 0.16)
    offsets = (near @ OFFSETS) / (near.sum(axis=-1) + 1e-6)
    strength = (near.max(axis=-1) / faintest) ** 2
    return offsets, strength / (1 + strength) * (np.abs(offsets) < 0.38)
