"""From pixels to a puzzle."""

import numpy as np
from numpy.typing import NDArray

from nonogram._errors import NonogramError
from nonogram._photo.results import Outline, Progress, Scan
from nonogram._task import Task


def scan(
    pixels: NDArray[np.uint8], outline: Outline | None = None, progress: Progress | None = None
) -> Task[Scan]:
    """Reads the puzzle in an image of (height, width, 3 or 4) bytes."""
    yield 0
    raise NonogramError("no-grid")
