import random

from nonogram._create.canvas import picture_from
from nonogram._create.switches import Switches
from nonogram._task import finish
from tests import oracle


def rivals_of(picture):
    cells = [(row, column) for row in range(len(picture)) for column in range(len(picture[0]))]
    switches = Switches(picture, cells)
    return {cell: rival for cell in cells if (rival := finish(switches.through(cell)))}


def test_every_rival_is_another_solution_and_most_ambiguity_has_one():
    chance, ambiguous, caught = random.Random(5), 0, 0
    for _ in range(300):
        picture = oracle.random_picture(chance, 5, 5, chance.randint(1, 2), 0.35)
        others = set(oracle.solutions(*oracle.clues(picture))) - {picture}
        rivals = rivals_of(picture)
        assert set(rivals.values()) <= others
        ambiguous += bool(others)
        caught += bool(rivals)
    assert caught > 0.7 * ambiguous > 20


def test_longer_blocks_slide():
    picture = picture_from("##. #.# .##")
    assert rivals_of(picture)[0, 0] == picture_from(".## #.# ##.")


def test_cells_that_are_not_open_stay_put():
    assert finish(Switches(picture_from("#. .#"), [(0, 0)]).through((0, 0))) is None
