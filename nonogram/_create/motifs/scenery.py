"""Plants, buildings and views."""

from nonogram._create.canvas import Canvas
from nonogram._create.chance import Chance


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


def _cactus(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    x = n(40, 48)
    canvas.ellipse(x, 14, 10, 12)
    canvas.box(x - 10, 14, x + 10, 100)
    for arm, elbow in ((x - 28, n(44, 62)), (x + 28, n(60, 74))):
        canvas.box(arm - 7, elbow - n(22, 30), arm + 7, elbow - 4)
        canvas.box(min(arm, x), elbow - 10, max(arm, x), elbow + 3)
    canvas.stroke((x, n(16, 26)), (x, n(30, 40)), value=0)
    canvas.ellipse(n(84, 90), n(10, 14), 11, 11)
    canvas.ellipse(n(30, 70), 104, 70, n(12, 18))


def _palm(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    x, y, foot = n(42, 54), n(22, 28), n(34, 66)
    for side in (-1, 1):
        canvas.polygon(
            (x, y + 4),
            (x + side * 10, 2),
            (x + side * 28, 0),
            (x + side * n(38, 48), 14),
            (x + side * 20, 12),
        )
        canvas.polygon(
            (x, y - 4),
            (x + side * 28, y - 2),
            (x + side * n(38, 46), y + n(22, 32)),
            (x + side * 22, y + 12),
        )
    canvas.polygon((x - 5, y), (x + 5, y), (foot + 7, 86), (foot - 7, 86))
    canvas.ellipse(foot, 92, n(26, 36), n(10, 14))
    canvas.box(0, 90, 100, 100, 0)
    for start in range(n(-10, 5), 100, n(30, 40)):
        canvas.stroke((start, 98), (start + 20, 98))


def _apple(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    y, across = n(60, 64), n(27, 32)
    for x in (34, 66):
        canvas.ellipse(x, y, across, n(32, 37))
    canvas.stroke((50, 34), (50, 18), (n(34, 44), 3))
    canvas.polygon((56, 20), (n(62, 70), 2), (n(86, 96), 0), (78, 18))
    canvas.stroke((28, y - 18), (20, y - 10), (20, y + n(0, 10)), value=0)
    if chance.percent(60):
        canvas.ellipse(98, y + n(-6, 4), n(14, 22), n(12, 16), 0)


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


def _lighthouse(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    x, lamp = n(38, 62), n(20, 26)
    canvas.polygon((x - 10, lamp - 6), (x + 10, lamp - 6), (x + 19, 92), (x - 19, 92))
    canvas.polygon((x - 18, lamp - 6), (x, -4), (x + 18, lamp - 6))
    canvas.stroke((x, lamp), value=0)
    canvas.stroke((x - 17, lamp + 10), (x + 17, lamp + 10))
    for y in range(n(48, 54), 80, n(18, 24)):
        canvas.stroke((x - 6, y), (x + 20, y), value=0)
    for side in (-1, 1):
        canvas.stroke((x + side * 26, lamp - 6), (x + side * 60, lamp - n(8, 22)))
        canvas.stroke((x + side * 28, lamp + 8), (x + side * 60, lamp + n(12, 24)))
    canvas.ellipse(x + n(-10, 10), 102, n(38, 56), n(14, 18))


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


SCENERY = (
    _flower,
    _tree,
    _mushroom,
    _cactus,
    _palm,
    _apple,
    _house,
    _castle,
    _lighthouse,
    _mountains,
)
