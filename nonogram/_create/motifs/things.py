"""Vehicles and other things that people make."""

from nonogram._create.canvas import Canvas
from nonogram._create.chance import Chance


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


def _engine(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    cab, roof, boiler, funnel = n(56, 64), n(20, 30), n(44, 52), n(14, 22)
    canvas.box(6, boiler, 96, 76)
    canvas.box(cab, roof, 96, 76)
    canvas.stroke((cab - 6, roof), (100, roof))
    canvas.box(cab + 8, roof + 10, 88, roof + n(24, 30), 0)
    canvas.polygon((funnel - 4, 26), (funnel + 16, 26), (funnel + 11, 56), (funnel + 1, 56))
    canvas.ellipse(funnel + n(8, 16), 12, n(8, 12), 7)
    canvas.ellipse(funnel + n(36, 50), 5, n(9, 15), 6)
    for x in (17, 50, 83):
        canvas.ellipse(x, 85, 13, 13)
        canvas.stroke((x, 85), value=0)


def _balloon(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    across = n(30, 38)
    canvas.ellipse(50, 32, across, 32)
    canvas.polygon((56 - across, 48), (50, 48), (50, 72), (38, 72))
    if chance.percent(50):
        canvas.stroke((42, 10), (34, 22), (34, 42), (42, 58), value=0)
    else:
        canvas.stroke((24, 32), (34, n(20, 26)), (44, 36), (50, 28), value=0)
    canvas.stroke((40, 70), (40, 88))
    canvas.box(36, n(84, 88), 50, 100)
    canvas.mirror()
    canvas.ellipse(n(6, 14), n(70, 92), n(12, 16), 7)
    canvas.ellipse(n(86, 94), n(66, 88), n(10, 16), 7)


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


def _umbrella(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    rim, hook = n(44, 54), n(26, 34)
    canvas.ellipse(50, rim, 49, rim - n(4, 10))
    canvas.box(0, rim, 100, 100, 0)
    for x in (17, 50, 83):
        canvas.ellipse(x, rim + 1, 11, 9, 0)
    canvas.stroke((n(36, 42), 20), (n(26, 32), 32), value=0)
    canvas.stroke((50, 0), (50, 98), (hook, 98), (hook, n(80, 88)))
    for x in (n(4, 14), n(66, 74), n(86, 96)):
        y = n(62, 84)
        canvas.stroke((x, y), (x, y + 9))


def _anchor(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    arms, stock = n(56, 64), n(32, 40)
    canvas.ellipse(50, arms, 45, 99 - arms)
    canvas.ellipse(50, arms - 2, n(30, 35), 87 - arms, 0)
    canvas.box(0, 0, 50, arms, 0)
    canvas.polygon((-2, arms + 8), (n(6, 12), arms - 14), (n(26, 32), arms + 8))
    canvas.box(n(42, 46), 20, 50, 96)
    canvas.box(n(22, 32), stock - 4, 50, stock + 5)
    canvas.ellipse(50, 13, n(14, 18), 13)
    canvas.ellipse(50, 13, 7, 6, 0)
    canvas.mirror()


def _snowman(canvas: Canvas, chance: Chance) -> None:
    n = chance.between
    x, girth = n(46, 54), n(26, 32)
    canvas.ellipse(x, 77, girth, 25)
    canvas.ellipse(x, 38, 21, 17)
    canvas.box(x - 13, 0, x + 13, 18)
    canvas.stroke((x - n(22, 28), 17), (x + n(22, 28), 17))
    for side in (-1, 1):
        canvas.stroke((x + side * 7, 36), value=0)
        hand = (x + side * 44, n(46, 62))
        canvas.stroke((x + side * 20, 66), hand, (hand[0], hand[1] - n(6, 16)))
    for y in range(n(62, 68), 92, 14):
        canvas.stroke((x, y), value=0)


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


THINGS = (_boat, _rocket, _engine, _balloon, _teapot, _umbrella, _anchor, _snowman, _rosette)
