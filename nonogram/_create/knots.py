"""Small patterns that have one solution and need nested assumptions: the seeds of expert puzzles.

Such puzzles are far too rare to meet while a player waits. These came from annealing random
pictures towards the fewest cells that a single assumption decides. With empty cells around it, a
knot stays tangled even when the rest of the picture is known, so the whole puzzle is expert too.
"""

from nonogram._create.canvas import Canvas, picture_from
from nonogram._create.chance import Chance
from nonogram._create.edits import Cell
from nonogram._create.sketch import LEAST_MOTIF_SIDE, sketch
from nonogram._model.grid import Picture

KNOTS: tuple[Picture, ...] = tuple(
    picture_from(rows)
    for rows in (
        "...#.#. .##.#.. ....#.# .#.#..# #.#..#. .#.##.. ..#....",
        "#..#..#. ##..#... .#.#.... #.##.... .##...#. ...##.#. ...##..# ..#.##.#",
        "#.....#. #...#... ..####.# .##....# ##..#... ...#.##. ...##..# .##.....",
        "#.....#. #...#.#. ...###.# .##....# .#..##.. ..##.##. ....#..# ###.....",
        "...#..#. ##.##... .##.#... .....### ###..... .....##. ...#.... ..###...",
    )
)
LEAST_KNOTTED_SIDE = min(map(len, KNOTS))

_ROOM_FOR_KNOT = 5  # a subject seldom reaches its own corners, so the two may overlap


def knotted_sketch(width: int, height: int, chance: Chance) -> tuple[Picture, set[Cell]]:
    """A sketch with a knot in an upper corner, and the cells that must stay as they are."""
    knot = _turned(chance.pick([k for k in KNOTS if len(k) <= min(width, height)]), chance)
    across, down = (max(n - _ROOM_FOR_KNOT, min(n, LEAST_MOTIF_SIDE)) for n in (width, height))
    canvas = Canvas(width, height)
    canvas.stamp(sketch(across, down, chance, "solid"), height - down, width - across)
    rows, columns = (range(min(len(knot) + 1, n)) for n in (height, width))
    canvas.stamp(((0,) * len(columns),) * len(rows), 0, 0)
    canvas.stamp(knot, 0, 0)
    cells, patch = canvas.cells, {(row, column) for row in rows for column in columns}
    if chance.percent(50):
        return tuple(map(tuple, cells)), patch
    return tuple(tuple(row[::-1]) for row in cells), {(r, width - 1 - c) for r, c in patch}


def _turned(knot: Picture, chance: Chance) -> Picture:
    for _ in range(chance.between(0, 3)):
        knot = tuple(zip(*knot[::-1], strict=True))
    return knot[:: chance.pick((1, -1))]
