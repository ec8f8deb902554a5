import random

from nonogram._bridge.operations.studio import run_assess
from nonogram._create.canvas import picture_from
from nonogram._create.generator import generate
from nonogram._model.data import palette_to_data
from nonogram._model.palette import PLAIN, spare_palette
from nonogram._task import finish
from tests import oracle


def start(picture, palette=PLAIN, report=lambda describe: None):
    return run_assess({"picture": picture, "palette": palette_to_data(palette)}, report)


def test_the_verdict_the_second_solution_and_the_doubt_match_brute_force():
    chance, verdicts = random.Random(2), set()
    for _ in range(150):
        inks = chance.randint(1, 2)
        picture = oracle.random_picture(chance, 6, 5, inks, 0.3)
        solutions = oracle.solutions(*oracle.clues(picture))
        answer = finish(start(picture, spare_palette("ab"[:inks])))
        varying = [
            (r, c) for r in range(5) for c in range(6) if len({s[r][c] for s in solutions}) > 1
        ]
        assert answer["doubtful"] == varying
        assert set(varying) <= set(answer["stalled"])
        assert answer["verdict"] == ("multiple" if varying else "unique")
        assert (answer["difficulty"] is None) == bool(varying)
        assert answer["second"] in ([s for s in solutions if s != picture] or [None])
        verdicts.add(answer["verdict"])
    assert verdicts == {"unique", "multiple"}


def test_separate_faults_are_all_marked():
    answer = finish(start(picture_from("#.#.. .##.. ##### ..##. ..#.#")))
    assert len(answer["doubtful"]) == 8


def test_a_hard_drawing_is_unique_though_lines_stall():
    answer = finish(start(finish(generate(10, 10, "hard", 0))))
    assert (answer["verdict"], answer["difficulty"], answer["doubtful"]) == ("unique", "hard", [])
    assert answer["stalled"]


def test_the_verdict_is_reported_before_the_grade():
    describers = []
    task = start(finish(generate(20, 20, "medium", 0)), report=describers.append)
    seen = [(now["verdict"], now["difficulty"]) for now in (describers[0]() for _ in task)]
    assert list(dict.fromkeys(seen)) == [("undecided", None), ("unique", None)]
