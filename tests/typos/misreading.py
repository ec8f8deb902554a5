"""Stands in for a reader of photos, by giving each line of a puzzle some noisy readings."""

from nonogram._model.clue import Block
from nonogram._typos.misreadings import Reading


def misread(puzzle, chance, *, wrong=0, unlisted=0, unreadable=0):
    """The readings of the rows and of the columns, with so many lines of each kind of trouble.

    A `wrong` line has its clue as a runner-up, and an `unlisted` one does not have it at all.
    """
    troubles = ["wrong"] * wrong + ["unlisted"] * unlisted + ["unreadable"] * unreadable
    lines = puzzle.lines()
    trouble_at = dict(zip(chance.sample(lines, len(troubles)), troubles, strict=True))
    readings = [_readings(puzzle.clue(line), trouble_at.get(line), chance) for line in lines]
    return readings[: puzzle.height], readings[puzzle.height :]


def _readings(clue, trouble, chance):
    if trouble == "unreadable":
        return []
    first, *others = [each for each in (_blur(clue, chance) for _ in range(12)) if each != clue]
    nearest = chance.uniform(0.5, 4) if trouble or chance.random() < 0.2 else chance.uniform(4, 12)
    rest = [Reading(each, -nearest - chance.uniform(0, 8)) for each in others]
    if trouble == "wrong":
        return [Reading(first, 0), Reading(clue, -chance.uniform(0, 3.5)), *rest]
    return [Reading(first if trouble else clue, 0), *rest]


def _blur(clue, chance):
    at = chance.randrange(len(clue) or 1)
    length, ink = clue[at] if clue else (0, 1)
    other = Block(max(1, length + chance.choice([-5, -2, -1, 1, 2, 5, 6])), ink)
    seen = chance.choice([(), (Block(1, ink), *clue[at : at + 1]), (other,), (other,), (other,)])
    return (*clue[:at], *seen, *clue[at + 1 :])
