"""An image at every half size, and reading it between its pixels."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from nonogram._task import Task

Pixels: TypeAlias = NDArray[np.uint8]
Floats: TypeAlias = NDArray[np.floating]
Flags: TypeAlias = NDArray[np.bool_]

SMALLEST_SIDE = 48
BAND = 200_000  # pixels halved between yields
STEP = 300  # the work that a few milliseconds of array arithmetic count as


class Pyramid:
    """Points are (x, y) in the full image, whose first pixel covers (0, 0) to (1, 1)."""

    def __init__(self, levels: list[Pixels]) -> None:
        self.levels = levels
        self.height, self.width = levels[0].shape[:2]

    def level_for(self, length: float, pixels: float) -> int:
        """The smallest image in which that length still spans so many pixels."""
        return int(np.clip(np.log2(max(length / pixels, 1)), 0, len(self.levels) - 1))

    def sample(self, points: Floats, level: int) -> Floats:
        """The colours at the points. The image's edge continues outwards."""
        image = self.levels[level]
        height, width, channels = image.shape
        points = points.astype(np.float32) * np.float32(0.5**level) - np.float32(0.5)
        x = np.clip(points[..., 0], 0, width - 1.01)
        y = np.clip(points[..., 1], 0, height - 1.01)
        left, top = np.floor(x), np.floor(y)
        across, down = (x - left)[..., None], (y - top)[..., None]
        first = top.astype(np.intp) * width + left.astype(np.intp)
        flat = image.reshape(-1, channels)
        a, b, c, d = (
            flat.take(first + offset, axis=0)[..., :3].astype(np.float32)
            for offset in (0, 1, width, width + 1)
        )
        a += (b - a) * across
        c += (d - c) * across
        colours: Floats = a + (c - a) * down
        return colours

    def holds(self, points: Floats, margin: float = 0) -> Flags:
        """Whether each point is at least that far inside the image."""
        far = np.array([self.width, self.height]) - margin
        return np.asarray(((points >= margin) & (points <= far)).all(axis=-1))


def build_pyramid(pixels: Pixels) -> Task[Pyramid]:
    levels = [np.ascontiguousarray(pixels)]
    while min(levels[-1].shape[:2]) >= SMALLEST_SIDE:
        image = levels[-1]
        height, width = image.shape[0] // 2, image.shape[1] // 2
        half = np.empty((height, width, 3), np.uint8)
        rows = max(1, BAND // (4 * width))
        for top in range(0, height, rows):
            band = image[2 * top : 2 * min(top + rows, height), : 2 * width]
            pairs = band[0::2].astype(np.uint16) + band[1::2]
            for channel in range(3):  # long inner loops are several times faster
                total = pairs[:, 0::2, channel] + pairs[:, 1::2, channel]
                half[top : top + rows, :, channel] = (total + 2) >> 2
            yield STEP
        levels.append(half)
    return Pyramid(levels)
