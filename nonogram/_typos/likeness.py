"""How much a solution looks like a picture. A wrong correction leaves a notch or a stray cell."""

from collections import Counter
from collections.abc import Sequence
from math import lgamma

from nonogram._model.cell import EMPTY, Value
from nonogram._model.grid import Picture
from nonogram._task import Meter, Task

_PRIOR = 0.4  # how often each value counts as seen before it is


def irregularity(picture: Picture) -> Task[float]:
    """The nats needed to tell each cell from six neighbours, learning the habits on the way."""
    turned = list(zip(*picture, strict=True))[::-1]
    return ((yield from _code_length(picture)) + (yield from _code_length(turned))) / 2


def _code_length(rows: Sequence[Sequence[Value]]) -> Task[float]:
    margin, meter = (EMPTY, EMPTY), Meter()
    far = near = (EMPTY,) * (len(rows[0]) + 4)
    patches: Counter[tuple[Value, ...]] = Counter()
    for row in rows:
        own = (*margin, *row, *margin)
        patches.update(zip(far[2:], near[1:], near[2:], near[3:], own, own[1:], row, strict=False))
        far, near = near, own
        yield from meter.spend(3 + len(row) // 4)
    contexts: Counter[tuple[Value, ...]] = Counter()
    for patch, count in patches.items():
        contexts[patch[:-1]] += count
        yield from meter.spend(1)
    return _log_rising(contexts, 2 * _PRIOR) - _log_rising(patches, _PRIOR)


def _log_rising(counts: Counter[tuple[Value, ...]], start: float) -> float:
    return sum([lgamma(start + count) for count in counts.values()]) - len(counts) * lgamma(start)
