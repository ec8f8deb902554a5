"""The examples and the limits in docs/formats.md are true."""

import re

import pytest

from nonogram._formats import limits
from nonogram._formats.reading import read
from nonogram._formats.writing import FORMATS
from nonogram._model.limits import MAX_INKS, MAX_SIDE
from tests import oracle
from tests.formats.samples import clues
from web.build.paths import ROOT

PAGE = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^```puzzle\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example[:20])
def test_an_example_spells_the_picture(example):
    (document,) = read(example)
    assert clues(document.puzzle) == oracle.clues([(1, 0, 1), (1, 1, 0)])


def test_every_written_format_is_listed():
    assert set(re.findall(r"^\|[^|]+\| `(\w+)` \|", PAGE, re.MULTILINE)) == set(FORMATS)
    assert len(EXAMPLES) > len(FORMATS)


def test_the_limits_are_those_in_force():
    assert limits.MAX_TEXT_LINES == limits.MAX_ELEMENTS
    for limit in (
        f"{MAX_SIDE}x{MAX_SIDE} cells, {MAX_INKS} inks",
        f"{limits.MAX_BYTES >> 20} MB; {limits.MAX_ELEMENTS:,} lines",
        f"{limits.MAX_DEPTH} levels",
        f"{limits.MAX_PUZZLES:,}, with {limits.MAX_CELLS:,} cells",
        f"{limits.MAX_SET_PUZZLES} puzzles, with {limits.MAX_SET_CELLS:,} cells",
        f"{limits.MAX_LINK_BYTES >> 20} MB once unpacked",
    ):
        assert limit in PAGE
