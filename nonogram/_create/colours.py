"""Reduces an image's colours to a few inks, or its tones to dark and light."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from nonogram._create.pixel_art import Rgb
from nonogram._task import Task

_ROUNDS = 6
_DISTANCES_PER_UNIT = 30


def lightness(colour: Rgb) -> int:
    """From 0 for black to 255 for white."""
    red, green, blue = colour
    return (299 * red + 587 * green + 114 * blue) // 1000


def best_threshold(tones: Iterable[int]) -> int:
    """Otsu's method: the lightness that best parts the tones below it from the rest."""
    counts = sorted(Counter(tones).items())
    count, total = sum(n for _, n in counts), sum(tone * n for tone, n in counts)
    best, widest = 128, 0.0
    darker = darker_total = 0
    for index, (tone, n) in enumerate(counts[:-1]):
        darker += n
        darker_total += tone * n
        contrast = total * darker - darker_total * count
        spread = contrast * contrast / (darker * (count - darker))
        if spread > widest:
            best, widest = (tone + counts[index + 1][0] + 1) // 2, spread
    return best


def nearest(colour: Rgb, choices: Sequence[Rgb]) -> Rgb:
    return min(choices, key=lambda choice: _distance(colour, choice))


def main_colours(counts: Mapping[Rgb, int], most: int) -> Task[list[Rgb]]:
    """The colours themselves if they are few enough, and otherwise their k-means."""
    if len(counts) <= most:
        return list(counts)
    centres = yield from _far_apart(counts, most)
    for _ in range(_ROUNDS):
        clusters: dict[Rgb, dict[Rgb, int]] = {}
        for colour, count in counts.items():
            clusters.setdefault(nearest(colour, centres), {})[colour] = count
            yield 1
        centres = [mean_colour(cluster) for cluster in clusters.values()]
    return list(dict.fromkeys(centres))


def mean_colour(counts: Mapping[Rgb, int]) -> Rgb:
    total = sum(counts.values())
    red, green, blue = (
        sum(colour[channel] * count for colour, count in counts.items()) // total
        for channel in range(3)
    )
    return red, green, blue


def _far_apart(counts: Mapping[Rgb, int], most: int) -> Task[list[Rgb]]:
    """The commonest colour, and then each time the one that is worst served so far."""
    centres = [max(counts, key=counts.__getitem__)]
    gaps = {colour: _distance(colour, centres[0]) for colour in counts}
    while len(centres) < most:
        centres.append(max(counts, key=lambda colour: gaps[colour] * counts[colour]))
        gaps.update({c: min(gap, _distance(c, centres[-1])) for c, gap in gaps.items()})
        yield len(counts) // _DISTANCES_PER_UNIT
    return centres


def _distance(first: Rgb, second: Rgb) -> int:
    """Squared, and weighted roughly as the eye weighs the channels."""
    red, green, blue = first[0] - second[0], first[1] - second[1], first[2] - second[2]
    return 3 * red * red + 4 * green * green + 2 * blue * blue
