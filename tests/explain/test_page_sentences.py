"""The page's sentences, in both languages, for the real tutor's steps and mistakes."""

import json
import random
import re
import subprocess
from pathlib import Path
from typing import get_args

import pytest

from nonogram._english import steps
from nonogram._english.phrases import Names
from nonogram._explain.hints import Technique
from nonogram._explain.mistakes import check_marks
from nonogram._model.data import puzzle_to_data
from nonogram._model.grid import grid_of
from nonogram._task import finish
from tests import oracle
from tests.browser.pupil import orders_in
from tests.explain.puzzles import GIVEN, TWO_WAY, random_puzzle, revealed, walk
from web.build.lessons import practices
from web.build.tools import tool


def tell(cases):
    """As on the page: it names the inks, Python tells the hints, and it shows them."""
    puzzles = [puzzle_to_data(puzzle) for puzzle, _ in cases]
    names = [
        Names(puzzle, inks) for (puzzle, _), inks in zip(cases, page("inks", puzzles), strict=True)
    ]
    hints = [steps.tell(hint, each) for (_, hint), each in zip(cases, names, strict=True)]
    return page("words", list(zip(puzzles, hints, strict=True)))


def page(wanted, data):
    command = [tool("node"), Path(__file__).with_name("tell.js"), wanted]
    return json.loads(subprocess.check_output(command, input=json.dumps(data), encoding="utf-8"))


@pytest.fixture(scope="module")
def cases():
    chance = random.Random(1)
    found = [(practice.puzzle, practice.step) for practice in practices().values()]
    found += [(TWO_WAY, hint) for hint, _ in walk(TWO_WAY)]
    for inks in [1, 1, 2, 3] * 8:
        puzzle, _ = random_puzzle(chance, 8, 7, inks)
        found += [(puzzle, hint) for hint, _ in walk(puzzle)]
        for share in (0.05, 0.1, 0.3):
            marks = revealed(chance, oracle.random_picture(chance, 8, 7, inks, 0.5), inks, share)
            found.append((puzzle, finish(check_marks(puzzle, marks))))
    found.append((GIVEN, finish(check_marks(GIVEN, grid_of(((0, 1), (1, 0)))))))
    return [case for case in found if case[1] and case[1]["kind"] in ("step", "mistake")]


@pytest.fixture(scope="module")
def told(cases):
    return tell(cases)


def test_every_sentence_is_whole(cases, told):
    assert {hint.get("technique") for _, hint in cases} == {None, *get_args(Technique)}
    for english, japanese in zip(told["en"], told["ja"], strict=True):
        for paragraph in english["paragraphs"]:
            assert re.fullmatch(r"[A-Z].*\.", paragraph)
            assert not re.search(r"undefined|null|None|NaN|  | [.,]|\. [a-z]|cells? 0", paragraph)
        for paragraph in japanese["paragraphs"]:
            assert paragraph.endswith("。") and not re.search("[A-Za-z]{2}", paragraph)


def test_the_words_say_to_mark_just_what_the_step_proves(cases, told):
    for (puzzle, hint), words in zip(cases, told["en"], strict=True):
        if hint["kind"] != "step":
            continue
        values = {ink.letter: value for value, ink in enumerate(puzzle.palette, 1)}
        said = {"cells": set(), "excluded": set()}
        blank = [cell[:2] for cell in hint["cells"]]
        for pen, letter, cells in orders_in(words["place"], words["paragraphs"][-1], blank):
            value = values.get(letter, int(pen == "Fill"))
            said["excluded" if pen == "Rule out" else "cells"] |= {(*c, value) for c in cells}
        assert said["cells"] == set(hint["cells"])
        assert said["excluded"] == {note for note in hint["excluded"] if note[2]}


def test_a_sentence_has_its_lines_own_numbers_and_colours():
    examples = [practices()[name] for name in ("out-of-reach", "missing-ink")]
    told = tell([(example.puzzle, example.step) for example in examples])
    assert [words["paragraphs"][0] for words in told["en"] + told["ja"]] == [
        "The 3 has to cover cell 5, and can only slide within cells 3–7. "
        "No block can reach cells 1–2 and 8–9. Cross out cells 1–2 and 8–9.",
        "The clue has no blue block, so no cell here can be blue. Rule out blue (b) in cells 1–7.",
        "「3」は5マス目を必ず覆い、3〜7マス目の範囲でしか動けません。"
        "1〜2、8〜9マス目には、どのブロックも届きません。1〜2、8〜9マス目に×を付けます。",
        "手がかりに青のブロックがないので、この行にその色は入りません。"
        "1〜7マス目から青（b）を除外します。",
    ]
