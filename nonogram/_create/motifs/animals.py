"""Animals, real and imaginary."""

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


def _owl(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    eyes = n(28, 34)
    canvas.ellipse(50, 56, n(30, 38), n(30, 34))
    canvas.ellipse(50, eyes, n(34, 38), 22)
    canvas.polygon((n(8, 16), -2), (16, eyes), (46, 16))
    canvas.ellipse(33, eyes, 11, 11, 0)
    canvas.stroke((34, eyes + n(-2, 2)))
    canvas.stroke((50, eyes + 16), value=0)
    canvas.stroke((n(24, 30), 58), (n(30, 38), n(68, 76)), value=0)
    canvas.stroke((38, 84), (38, 97), (n(0, 16), 97), (50, 97))
    canvas.mirror()


def _whale(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    y, spout, fluke = n(60, 66), n(24, 34), n(26, 38)
    canvas.ellipse(35, y, 35, n(20, 25))
    canvas.polygon((50, y - 12), (72, y - 4), (76, fluke), (88, fluke), (84, y + 8), (50, y + 22))
    canvas.polygon(
        (62, fluke - 14), (82, fluke - 4), (102, fluke - 14), (92, fluke + 6), (72, fluke + 6)
    )
    canvas.stroke((n(20, 28), y - 6), value=0)
    canvas.stroke((2, y + 8), (n(22, 36), y + 8), value=0)
    canvas.stroke((spout, 34), (spout, 18))
    for side in (-1, 1):
        canvas.stroke(
            (spout + side * 6, 10), (spout + side * 13, 6), (spout + side * 20, n(10, 20))
        )
    for x in range(n(-10, 10), 100, n(30, 40)):
        canvas.stroke((x, 98), (x + 18, 98))


def _snail(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    x, y, neck = n(60, 66), n(48, 54), n(36, 48)
    canvas.ellipse(x, y, 32, n(32, 38))
    turns = (
        (20, 18),
        (20, -10),
        (8, -20),
        (-8, -20),
        (-18, -8),
        (-18, 10),
        (-8, 18),
        (4, 14),
        (4, -2),
    )
    canvas.stroke(*((x + dx, y + dy) for dx, dy in turns), value=0)
    canvas.polygon((6, neck), (24, neck), (28, 84), (84, 84), (104, 100), (16, 100), (6, 84))
    canvas.stroke((9, neck), (n(2, 8), neck - n(14, 26)))
    canvas.stroke((22, neck), (n(22, 28), neck - n(14, 26)))


def _rabbit(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    x, y = n(26, 32), n(42, 48)
    canvas.ellipse(x, y, n(19, 23), 14)
    canvas.ellipse(x - n(2, 8), y - 25, 6, 22)
    canvas.polygon((x + 4, y - 8), (x + n(16, 24), 2), (x + n(32, 40), 8), (x + 16, y - 2))
    canvas.ellipse(58, 77, n(27, 31), n(22, 27))
    canvas.box(x - 4, y, x + 14, 100)
    canvas.box(x - 12, 93, 80, 100)
    canvas.ellipse(92, n(76, 86), 9, 9)
    canvas.stroke((x - 6, y - 2), value=0)
    canvas.stroke((n(60, 70), 72), (52, 76), (48, 86), (48, 99), value=0)


def _elephant(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    y, trunk = n(30, 36), n(70, 88)
    canvas.ellipse(62, 50, 32, n(25, 30))
    canvas.ellipse(28, y, 24, n(20, 24))
    canvas.box(2, y, 14, trunk)
    canvas.stroke((6, trunk), (20, trunk), (20, trunk - n(0, 8)))
    for leg in (n(34, 40), n(70, 76)):
        canvas.box(leg, 60, leg + 17, 100)
    canvas.stroke((90, 42), (98, 50), (98, n(60, 76)))
    canvas.stroke((18, y - 2), value=0)
    canvas.stroke((42, y - 10), (48, y), (48, y + 12), (n(32, 40), y + 20), value=0)


def _crab(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    y, claw = n(60, 66), n(16, 24)
    canvas.ellipse(50, y, n(26, 31), n(16, 20))
    canvas.ellipse(16, claw, 15, n(14, 18))
    canvas.box(12, 0, 20, claw, 0)
    canvas.stroke((16, claw + 12), (14, y - 14), (28, y - 6))
    canvas.stroke((42, y - 12), (42, y - n(24, 30)))
    canvas.stroke((26, y + 4), (8, y + 4), (2, y + n(10, 22)))
    canvas.stroke((32, y + 12), (n(16, 22), y + 22), (n(14, 28), 98))
    canvas.stroke((n(36, 42), y), (44, y + 6), (50, y + 6), value=0)
    canvas.mirror()


ANIMALS = (
    _creature,
    _butterfly,
    _fish,
    _bird,
    _cat,
    _owl,
    _whale,
    _snail,
    _rabbit,
    _elephant,
    _crab,
)
