"""`nonogram line`."""

import json

from nonogram._cli.main import main


def run(capsys, *words, status=0):
    assert main(["line", *words]) == status
    return "".join(capsys.readouterr())


def test_json_gives_both_packings_and_what_is_forced(capsys):
    answer = json.loads(run(capsys, "2", "??#?", "--trace", "--json"))
    assert (answer["leftmost"], answer["rightmost"], answer["forced"]) == ([1], [2], ".?#?")
    assert [(t["block"], t["start"], t["broke"]) for t in answer["trace"]] == [
        (0, 0, 2),
        (0, 1, None),
    ]


def test_a_contradiction_is_an_answer(capsys):
    answer = json.loads(run(capsys, "3", "?.??", "--json"))
    assert answer == {"leftmost": None, "rightmost": None, "forced": None}
    assert "block 1 runs off the end" in run(capsys, "3", "?.??", "--trace")


def test_different_inks_may_touch(capsys):
    assert json.loads(run(capsys, "2a 1b", "???", "--json"))["forced"] == "aab"


def test_a_bad_clue_is_refused_in_one_line(capsys):
    assert run(capsys, "two", "???", status=2) == 'nonogram: cannot read "two" as a clue\n'
