"""A lattice for upright images in which no patch looks like a grid.

Some apps draw no lines but stripe their clues, and a hand draws few and uneven lines. Adding up
the straight edges along the whole image still shows where the rows and columns part.
"""

import numpy as np

from nonogram._photo.edges import bell
from nonogram._photo.lattice import Lattice
from nonogram._photo.pyramid import STEP, Floats, Pixels, Pyramid
from nonogram._task import Task

FEWEST_LINES = 4


def find_stripes(image: Pyramid) -> Task[list[Lattice]]:
    """One lattice, or none."""
    level = image.level_for(max(image.width, image.height), 600)
    pixels = image.levels[level][..., :3]
    profiles = [_straight_edges(pixels), _straight_edges(pixels.transpose(1, 0, 2))]
    best, lines = 0.0, None
    for pitch in np.geomspace(8, max(8, min(pixels.shape[:2]) / FEWEST_LINES), 40):
        (x_score, xs), (y_score, ys) = (_chain(profile, pitch) for profile in profiles)
        if min(len(xs), len(ys)) >= FEWEST_LINES and x_score * y_score > best:
            best, lines = x_score * y_score, (xs, ys)
        yield STEP // 4
    if lines is None:
        return []
    points = (np.stack(np.meshgrid(*lines), axis=-1) + 1.0) * 2**level
    down, across = points.shape[:2]
    return [Lattice(points, np.ones((down, across - 1)), np.ones((down - 1, across)))]


def _straight_edges(pixels: Pixels) -> Floats:
    """How much upright edge there is between each two columns of pixels."""
    run = max(1, min(len(pixels), max(pixels.shape) // 16))
    profile = np.zeros(pixels.shape[1] - 1)
    for top in range(0, len(pixels) - run + 1, run):
        slopes = np.diff(pixels[top : top + run : 2].astype(np.float32), axis=1)
        straight = np.abs(slopes.mean(axis=0)) - 0.5 * slopes.std(axis=0)
        profile += np.maximum(straight.max(axis=1), 0)
    return profile


def _chain(profile: Floats, pitch: float) -> tuple[float, list[int]]:
    """The run of peaks about a pitch apart through the highest one, and how well it stands out."""
    reach, slack = round(pitch), max(1, round(0.17 * pitch))
    blur = bell(np.arange(-2.0 * slack, 2 * slack + 1), 0.08 * pitch)
    heights = np.pad(np.sqrt(np.convolve(profile, blur, "same")), 2 * reach)
    lines = [int(heights.argmax())]
    score = 0.0
    for step in (-reach, reach):
        line = lines[0]
        misses: list[int] = []
        while len(misses) < 3 and 2 * reach <= line + step < len(heights) - 2 * reach:
            first = line + step - slack
            following = first + int(heights[first : first + 2 * slack + 1].argmax())
            middle = (line + following) // 2
            between = heights[middle - slack : middle + slack + 1].max()
            if heights[following] > 1.1 * between:
                score += float(min(heights[following], heights[line]) - between)
                lines += [*misses, following]
                line, misses = following, []
            else:
                line += step
                misses.append(line)
    return max(score, 0) * pitch**0.5, sorted(line - 2 * reach for line in lines)
