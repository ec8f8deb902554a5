"""The subjects of generated pictures. Each comes out in different proportions every time."""

from collections.abc import Callable

from nonogram._create.canvas import Canvas
from nonogram._create.chance import Chance


def _creature(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    waist, across, down = n(46, 54), n(28, 38), n(24, 30)
    canvas.ellipse(50, waist, across, down)
    if chance.percent(50):
        canvas.box(50 - across, waist, 50, waist + down)
    if chance.percent(50):
        canvas.stroke((38, 30), (n(14, 34), 4))
    else:
        canvas.polygon((20, 46), (n(10, 26), 0), (46, 30))
    canvas.stroke((26, waist + 6), (n(3, 8), waist), (3, waist + chance.pick((-26, 26))))
    hip = n(28, 38)
    canvas.stroke((hip, 66), (hip - n(0, 8), 97), (hip - n(10, 20), 97))
    canvas.ellipse(n(34, 38), waist - 8, n(6, 8), n(6, 9), 0)
    canvas.stroke((n(32, 40), waist + n(8, 14)), (42, waist + 14), (50, waist + 14), value=0)
    canvas.mirror()


def _butterfly(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    x, y = n(18, 24), n(26, 36)
    canvas.ellipse(x, y, n(18, 22), n(20, 26))
    canvas.polygon((x, y - 10), (50, 48), (x, y + 20))
    low = n(72, 78)
    canvas.ellipse(x + 6, low, n(14, 18), n(15, 21))
    canvas.polygon((x, low - 10), (50, 54), (x + 12, low + 8))
    canvas.box(44, 30, 50, n(78, 90))
    canvas.stroke((48, 30), (n(34, 42), 4))
    canvas.ellipse(x - 1, y, n(6, 11), n(7, 12), 0)
    canvas.ellipse(x + 5, low + 2, n(4, 7), n(4, 8), 0)
    canvas.mirror()


def _fish(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    y, down, tail = n(50, 58), n(20, 28), n(20, 32)
    canvas.ellipse(40, y, n(34, 39), down)
    canvas.polygon((66, y), (100, y - tail), (n(88, 100), y), (100, y + tail))
    canvas.polygon((28, y - down + 4), (n(52, 68), y - down - n(14, 24)), (60, y - down + 8))
    canvas.polygon((36, y + down - 4), (n(52, 64), y + down + n(12, 18)), (56, y + down - 8))
    canvas.ellipse(20, y - 6, 5, 5, 0)
    for x in range(n(34, 42), 62, n(14, 30)):
        canvas.stroke((x, y - down / 2), (x + 6, y), (x, y + down / 2), value=0)
    canvas.ellipse(n(6, 14), n(8, 16), 6, 6)


def _boat(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    mast, deck = n(42, 60), n(66, 74)
    canvas.polygon((n(2, 10), deck), (n(90, 98), deck), (n(74, 84), 90), (n(16, 28), 90))
    canvas.stroke((mast, 2), (mast, deck))
    canvas.polygon((mast, 2), (mast, deck - 9), (n(2, 16), deck - 9))
    canvas.polygon((mast + 8, n(10, 26)), (mast + 8, deck - 9), (n(88, 98), deck - 9))
    canvas.ellipse(n(82, 90), n(10, 14), 9, 9)
    for x in range(n(28, 36), 76, n(16, 22)):
        canvas.stroke((x, deck + 9), value=0)
    for x in range(n(-10, 0), 100, n(28, 40)):
        canvas.stroke((x, 98), (x + 16, 98))


def _house(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    left, right, eaves = n(10, 18), n(62, 74), n(44, 54)
    ridge = (left + right) / 2
    canvas.box(left, eaves, right, 100)
    canvas.polygon((left - 14, eaves + 2), (ridge, n(4, 16)), (right + 14, eaves + 2))
    canvas.box(left + 2, n(10, 20), left + 12, eaves)
    canvas.box(left + 8, eaves + 10, ridge - 4, eaves + n(24, 30), 0)
    canvas.box(ridge + 5, eaves + n(10, 20), right - 8, 94, 0)
    canvas.ellipse(ridge, eaves - 13, 6, 6, 0)
    canvas.ellipse(n(82, 90), n(10, 18), 11, 11)
    canvas.ellipse(90, n(74, 82), 9, n(9, 15))
    canvas.stroke((0, 99), (100, 99), (90, 99), (90, 80))


def _flower(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    x, y, reach, petal = n(40, 60), n(26, 30), n(15, 19), n(9, 12)
    for dx, dy in ((0, -10), (9.5, -3), (6, 8), (-6, 8), (-9.5, -3)):
        canvas.ellipse(x + dx * reach / 8, y + dy * reach / 10, petal + 2, petal)
    canvas.ellipse(x, y, 16, 14)
    canvas.ellipse(x, y, n(6, 9), n(6, 8), 0)
    canvas.stroke((x, y + 14), (50, 72), (50, 90))
    for side in (-1, 1):
        tip = n(50, 66)
        canvas.polygon(
            (50, 80), (50 + side * 18, tip + 2), (50 + side * 48, tip), (50 + side * 28, 76)
        )
    canvas.polygon((n(22, 32), 84), (n(68, 78), 84), (66, 100), (34, 100))


def _tree(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    trunk = n(40, 60)
    for x, y in ((24, 42), (36, 20), (64, 20), (76, 42), (50, 38)):
        canvas.ellipse(x + n(-5, 5), y + n(-4, 6), n(17, 23), n(15, 20))
    canvas.polygon((trunk - 6, 40), (trunk + 6, 40), (trunk + 9, 96), (trunk - 9, 96))
    canvas.ellipse(trunk + n(-20, 20), 104, n(40, 60), n(12, 16))
    for x, y in ((24, 42), (40, 20), (66, 24), (74, 44), (50, 42)):
        canvas.ellipse(x + n(-5, 5), y + n(-5, 5), 4, 4, 0)


def _castle(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    tower, top, wall, keep = n(20, 26), n(28, 44), n(54, 64), n(22, 34)
    canvas.box(0, wall, 50, 100)
    canvas.box(4, top, tower, 100)
    canvas.polygon((-2, top), ((4 + tower) / 2, top - n(22, 30)), (tower + 6, top))
    canvas.box(38, keep, 50, 100)
    canvas.polygon((32, keep), (50, -2), (68, keep))
    canvas.stroke((14, top + 8), (14, top + 18), value=0)
    canvas.stroke((50, keep + 8), (50, keep + n(12, 22)), value=0)
    canvas.stroke((18, n(74, 80)), (18, 84), value=0)
    canvas.ellipse(50, 100, n(11, 17), n(22, 30), 0)
    canvas.mirror()


def _rocket(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    girth = n(17, 23)
    canvas.ellipse(50, 46, girth, 46)
    canvas.polygon((40, n(40, 52)), (n(8, 18), 76), (n(8, 18), 98), (40, 74))
    canvas.box(38, 80, 50, 100, 0)
    canvas.polygon((38, 86), (50, 106), (62, 86))
    canvas.ellipse(50, n(28, 36), girth - 10, 8, 0)
    canvas.stroke((42, 58), (50, 58), value=0)
    canvas.mirror()
    canvas.ellipse(n(8, 14), n(10, 26), 10, 10)
    x, y = n(84, 90), n(12, 36)
    canvas.stroke((x - 7, y), (x + 7, y), (x, y), (x, y - 7), (x, y + 7))


def _mushroom(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    x, rim = n(44, 54), n(46, 58)
    canvas.ellipse(x, rim, n(40, 47), rim - n(0, 8))
    canvas.box(0, rim, 100, 100, 0)
    foot = x + n(-10, 10)
    canvas.polygon((x - 9, rim), (x + 9, rim), (foot + 15, 100), (foot - 15, 100))
    for dx, rise in ((-24, 15), (0, 31), (22, 15)):
        canvas.ellipse(x + dx + n(-4, 4), rim - rise + n(-2, 2), n(5, 9), n(5, 8), 0)
    canvas.stroke((n(2, 8), n(74, 86)), (14, 99), (86, 99), (n(92, 98), n(74, 86)))


def _bird(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    x, y, belly = n(26, 34), n(18, 26), n(52, 58)
    canvas.ellipse(50, belly, n(27, 33), n(18, 23))
    canvas.ellipse(x, y, n(14, 17), n(14, 17))
    canvas.polygon((x - 10, y), (x + 12, y), (56, belly), (22, belly))
    canvas.polygon((x - 10, y - 6), (-2, y + n(0, 8)), (x - 10, y + 8))
    canvas.polygon((66, belly - 12), (100, n(14, 36)), (100, n(42, 52)), (72, belly + 14))
    canvas.stroke((x - 2, y - 3), value=0)
    canvas.stroke((40, belly - 4), (50, belly + 8), (n(62, 70), belly - 2), value=0)
    for leg in (42, 60):
        canvas.stroke((leg, belly + 18), (leg - n(0, 6), 92))
    canvas.stroke((n(0, 20), 97), (n(76, 100), 97))


def _cat(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    x, y = n(28, 36), n(28, 32)
    canvas.ellipse(x, y, n(22, 26), n(16, 19))
    for side in (-1, 1):
        canvas.polygon((x + side * 23, y), (x + side * n(19, 25), -2), (x + side * 2, y - 12))
    canvas.ellipse(x + n(6, 14), 82, n(24, 30), n(32, 40))
    for side in (-1, 1):
        canvas.ellipse(x + side * 10, y - 1, 4.5, 5, 0)
    canvas.stroke((x + 2, n(72, 80)), (x + 2, 100), value=0)
    canvas.stroke((60, 97), (82, 94), (n(88, 97), 76), (n(78, 86), 54), (n(86, 98), n(28, 42)))


def _teapot(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    y, down = n(64, 68), n(24, 30)
    canvas.ellipse(80, y - 4, 19, n(17, 22))
    canvas.ellipse(80, y - 4, 11, 11, 0)
    canvas.ellipse(48, y, n(26, 30), down)
    canvas.polygon((30, y + 16), (10, y + 2), (-2, n(34, 42)), (12, 42), (28, y - 6))
    canvas.ellipse(48, y - down - 3, 7, 8)
    canvas.box(n(26, 32), 90, n(64, 70), 100)
    canvas.stroke((32, y), (40, y + n(-8, 8)), (52, y + n(-8, 8)), (64, y), value=0)
    canvas.stroke((steam := n(4, 16), 26), (steam + 8, 16), (steam, 4))


def _mountains(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    shore = n(70, 80)
    for x, y in ((n(22, 38), n(8, 22)), (n(66, 80), n(34, 46))):
        canvas.polygon((x - n(36, 48), shore), (x, y), (x + n(36, 48), shore))
        canvas.stroke((x - 8, y + 24), (x, y + 18), (x + 8, y + 26), value=0)
    canvas.ellipse(n(70, 88), n(12, 16), 12, 12)
    for y in (shore + 9, 97):
        x = n(0, 30)
        canvas.stroke((x, y), (x + n(20, 30), y))
        canvas.stroke((x + 44, y), (x + n(60, 80), y))


def _rosette(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    for value, reach in ((1, n(30, 34)), (0, n(18, 24)), (1, n(8, 14))):
        size, diagonal = reach * n(40, 56) / 100, reach * n(60, 100) / 100
        canvas.ellipse(50, 50, reach, reach, value)
        canvas.ellipse(50 - diagonal, 50 - diagonal, size, size, value)
        if chance.percent(60):
            canvas.polygon((50, 50 - 1.7 * reach), (50, 50), (50 - 1.7 * reach, 50), value=value)
    canvas.ellipse(0, 0, corner := n(6, 16), corner)
    canvas.mirror()
    canvas.mirror_down()


MOTIFS: tuple[Callable[[Canvas, Chance], None], ...] = (
    *(_creature, _butterfly, _fish, _boat, _house, _flower, _tree, _castle),
    *(_rocket, _mushroom, _bird, _cat, _teapot, _mountains, _rosette),
)
