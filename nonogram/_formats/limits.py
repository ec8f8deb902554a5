"""How much a source may hold, so that any input is read or refused quickly."""

from collections.abc import Sequence

from nonogram._errors import NonogramError

MEGABYTE = 1 << 20
MAX_BYTES = 16 * MEGABYTE
MAX_IMAGE_BYTES = 100 * MEGABYTE
MAX_MEGAPIXELS = 80
MAX_LINK_BYTES = 4 * MEGABYTE
MAX_TEXT_LINES = 300_000
MAX_ELEMENTS = 300_000
MAX_PUZZLES = 5_000
MAX_CELLS = 4_000_000  # in all of a source's puzzles
MAX_DEPTH = 32
MAX_SET_PUZZLES = 500  # in a link, or kept by the page
MAX_SET_CELLS = 1_000_000


def check_byte_count(count: int, limit: int = MAX_BYTES) -> None:
    if count > limit:
        raise NonogramError("file-too-large", megabytes=limit // MEGABYTE)


def check_set_size(cell_counts: Sequence[int]) -> None:
    if len(cell_counts) > MAX_SET_PUZZLES or sum(cell_counts) > MAX_SET_CELLS:
        raise NonogramError("set-limit", puzzles=MAX_SET_PUZZLES, cells=MAX_SET_CELLS)


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise NonogramError("too-deep", limit=MAX_DEPTH)
