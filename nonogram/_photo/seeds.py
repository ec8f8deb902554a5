"""Small patches of an image that repeat like a grid, from which a lattice can grow."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from nonogram._photo.edges import CELL_PIXELS, OFFSETS, edge_profiles
from nonogram._photo.pyramid import STEP, Floats, Pixels, Pyramid
from nonogram._task import Task

WINDOW = 64
FEWEST_WAVES, MOST_WAVES = 3.6, 10.2  # in a window: more than an octave, so that levels overlap
LARGEST_LEVEL = 2_000_000  # pixels
TRIED_PER_LEVEL = 24
SIDE = 3  # cells
FAINT_SEED, CLEAR_SEED = 0.12, 0.33  # qualities

_REACH = 12
_WAVES = np.arange(-_REACH, _REACH + 1)
_PLACES = np.arange(WINDOW) - (WINDOW - 1) / 2
_TAPER = np.cos(np.pi * _PLACES / WINDOW)


class Seed(NamedTuple):
    points: Floats  # [row][column]: the corners of SIDE x SIDE cells
    pitch: float
    strength: float  # of its fainter lines
    quality: float


def find_seeds(image: Pyramid) -> Task[list[Seed]]:
    """The likeliest first."""
    seeds: list[Seed] = []
    for level, pixels in enumerate(image.levels):
        if pixels.shape[0] * pixels.shape[1] <= LARGEST_LEVEL:
            for origin, steps in (yield from _repeating_windows(pixels)):
                seed = _checked(image, origin * 2**level, steps * 2**level)
                if seed.quality > FAINT_SEED:
                    seeds.append(seed)
                yield STEP
    return sorted(seeds, key=lambda seed: -seed.quality)


def _repeating_windows(pixels: Pixels) -> Task[list[tuple[Floats, Floats]]]:
    """A crossing, and the steps to the right and down, in the windows that repeat most clearly."""
    grey = pixels[..., 0].astype(np.float32) + pixels[..., 1] + pixels[..., 2]
    short = [(0, max(0, WINDOW + 2 - side)) for side in grey.shape]
    grey = np.pad(grey, short, mode="edge")
    stride = 48 if grey.size > 400_000 else 32 if grey.size > 60_000 else 16
    tops, lefts = (
        np.linspace(0, side - 2 - WINDOW, (side - 2 - WINDOW) // stride + 2).astype(int)
        for side in grey.shape
    )
    found = []
    for top in tops:
        band = grey[top : top + WINDOW + 2]
        steps_x, steps_y = (
            np.abs(np.diff(band[1:-1], axis=1)),
            np.abs(np.diff(band[:, 1:-1], axis=0)),
        )
        # The root lets faint lines count beside bold ones.
        upright, level = (
            sliding_window_view(np.sqrt(edges), (WINDOW, WINDOW))[0, lefts]
            for edges in (steps_x[:, 1:] + steps_x[:, :-1], steps_y[1:] + steps_y[:-1])
        )
        clarity_x, wave_x, phase_x = _strongest_wave(upright)
        clarity_y, wave_y, phase_y = _strongest_wave(level.transpose(0, 2, 1))
        waves = np.stack([wave_x, wave_y[:, ::-1]], axis=1)
        lengths = np.linalg.norm(waves, axis=2)
        square = np.abs((waves[:, 0] * waves[:, 1]).sum(axis=1)) < 0.4 * lengths.prod(axis=1)
        square &= lengths.max(axis=1) < 1.5 * lengths.min(axis=1)
        clarity = np.minimum(clarity_x, clarity_y) * square
        for i in np.flatnonzero(clarity > 0.004):
            centre = np.array([lefts[i], top]) + 1 + WINDOW / 2
            found.append((float(clarity[i]), centre, waves[i], (phase_x[i], phase_y[i])))
        yield STEP
    chosen: list[tuple[Floats, Floats]] = []
    for _, centre, wave, phases in _spread(found):
        steps = np.linalg.inv(wave).T
        chosen.append((centre - np.array(phases) @ steps, steps))
    return chosen


_Window = tuple[float, Floats, Floats, tuple[float, float]]


def _spread(windows: list[_Window]) -> list[_Window]:
    """The clearest windows, but few of each pitch, so that a backdrop cannot win."""
    kept: list[_Window] = []
    counts: dict[tuple[int, ...], int] = {}
    for window in sorted(windows, key=lambda window: -window[0]):
        kind = tuple(int(n) for n in np.round(window[2].ravel() * WINDOW))
        counts[kind] = counts.get(kind, 0) + 1
        if counts[kind] <= 6:
            kept.append(window)
            if len(kept) == TRIED_PER_LEVEL:
                break
    return kept


def _strongest_wave(windows: Floats) -> tuple[Floats, Floats, Floats]:
    """Each window's clearest wave along x: its share of energy, frequency and phase in turns."""
    windows = windows - windows.mean(axis=(1, 2), keepdims=True)
    tapered = windows * np.outer(_TAPER, _TAPER).astype(np.float32)
    energy = (tapered**2).sum(axis=(1, 2)) * WINDOW**2 + 1e5
    spectra = np.fft.fft(np.fft.rfft(tapered)[..., : _REACH + 1], axis=1)[:, _WAVES]
    down, across = np.meshgrid(_WAVES, np.arange(_REACH + 1), indexing="ij")
    radius = np.hypot(down, across)
    allowed = (radius >= FEWEST_WAVES) & (radius <= MOST_WAVES) & (np.abs(down) <= across)
    power = np.abs(spectra) ** 2 + 1e-9
    each = np.arange(len(windows))
    y, x = np.divmod((power * allowed).reshape(len(each), -1).argmax(axis=1), _REACH + 1)
    y, x = np.clip(y, 1, 2 * _REACH - 1), np.clip(x, 1, _REACH - 1)
    peak = power[each, y, x]
    wave = np.stack(
        [
            x + _summit(power[each, y, x - 1], peak, power[each, y, x + 1]),
            y - _REACH + _summit(power[each, y - 1, x], peak, power[each, y + 1, x]),
        ],
        axis=1,
    )
    at_centre = np.angle(spectra[each, y, x]) / (2 * np.pi) - _PLACES[0] * (x + y - _REACH) / WINDOW
    return peak / energy, wave / WINDOW, (at_centre + 0.5) % 1 - 0.5


def _summit(before: Floats, peak: Floats, after: Floats) -> Floats:
    a, b, c = np.log(before), np.log(peak), np.log(after)
    shift: Floats = np.clip((c - a) / (2 * np.maximum(2 * b - a - c, 1e-6)), -0.6, 0.6)
    return shift


def _checked(image: Pyramid, origin: Floats, steps: Floats) -> Seed:
    """A wave may be a multiple or a fraction of the pitch: all lines must show, none between."""
    counts = np.arange(SIDE + 1) - SIDE // 2
    points = origin + counts[None, :, None] * steps[0] + counts[:, None, None] * steps[1]
    pitch = float(np.linalg.norm(steps, axis=1).mean())
    both = np.stack([points, points.transpose(1, 0, 2)])
    level = image.level_for(pitch, CELL_PIXELS)
    profiles = edge_profiles(image, level, both[:, :, :-1], both[:, :, 1:], steps[::-1, None, None])
    near = np.abs(OFFSETS) < 0.22
    lines = profiles[..., near].max(axis=-1).mean(axis=2)
    between = np.median(profiles[..., ~near].max(axis=-1), axis=2).mean(axis=1)
    faint = np.sort(lines, axis=1)[:, :2].mean(axis=1)
    clear = faint / (faint + 2 * between + 0.05 * lines.max(axis=1) + 1)
    return Seed(points, pitch, float(faint.min()), float(clear.min()))
