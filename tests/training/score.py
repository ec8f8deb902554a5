"""Scores the shipped reader on fresh synthetic sheets: python -m tests.training.score"""

import argparse
import math
from pathlib import Path

import numpy as np

from nonogram._photo.digits import Axis, read_strips
from nonogram._task import finish
from tests.training.glyphs import FONTS, fetch_fonts
from tests.training.sheets import NOWHERE, make_sheet

BANDS = (0, 0.5, 0.9, 0.99, 0.999, 1.001)


def true_values(labels: np.ndarray, axis: Axis) -> tuple[int, ...]:
    values: list[int] = []
    for _, _, digit, lead, _ in labels[labels[:, 0] > NOWHERE].astype(int).tolist():
        tens = values.pop() if axis == "row" and lead else lead
        values.append(10 * tens + digit)
    return tuple(values)


def score(axis: Axis, fonts: list[Path], sheets: int) -> None:
    results = []
    for index in range(sheets):
        strips, truth = make_sheet(f"score {axis} {index}", fonts, axis == "column")
        if (truth[..., 4] == 0).any():  # turned
            continue
        upright = strips if axis == "row" else strips.swapaxes(1, 2)
        for strip, labels in zip(finish(read_strips(list(upright), axis)), truth, strict=True):
            hits = [reading.values == true_values(labels, axis) for reading in strip.readings]
            results.append((math.exp(strip.readings[0].log_chance), hits[0], any(hits)))
    chance, first, listed = np.array(results).T
    print(f"{len(first)} {axis}s: {first.mean():.1%} right, {listed.mean():.1%} among the readings")
    bands = np.digitize(chance, BANDS)
    for band in np.unique(bands):
        hits = first[bands == band]
        print(f"  chance from {BANDS[band - 1]}: {hits.mean():.2%} right of {len(hits)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheets", type=int, default=200)
    parser.add_argument("--fonts", type=Path, default=FONTS)
    options = parser.parse_args()
    for axis in ("row", "column"):
        score(axis, fetch_fonts(options.fonts), options.sheets)
