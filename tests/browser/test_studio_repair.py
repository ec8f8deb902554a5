"""The studio's verdicts and repairs, and a puzzle's way from there to a player."""

import re

import pytest
from playwright.sync_api import expect

from nonogram._create.canvas import picture_from
from nonogram._formats.reading import read
from nonogram._model.data import puzzle_from_data
from nonogram._model.puzzle import puzzle_of
from tests import oracle
from tests.browser.accessibility import assert_accessible
from tests.browser.player import BOAT, filled_cells, puzzle_from_picture
from tests.browser.setter import CLIPBOARD, Setter, win
from tests.create.test_generator import PINNED

# Its two eyes can change places.
FACE = ["#####", ".....", ".#...", "...#.", ".....", "#####"]
HARD = PINNED[15, 15, "hard", 20270109].split()


def solution_count(rows):
    return len(oracle.solutions(*oracle.clues(picture_from(" ".join(rows)))))


def test_an_ambiguous_drawing_is_repaired_shared_and_won_in_a_fresh_profile(new_page):
    setter = Setter.start(new_page(permissions=CLIPBOARD))
    page = setter.page
    setter.resize(5, 6)
    setter.drag((0, 0), (0, 4))
    setter.drag((5, 0), (5, 4))
    setter.expect_verdict("Unique solution · Easy")
    setter.click((2, 1), (3, 3))
    setter.expect_verdict("At least 4 cells")
    expect(page.get_by_role("group", name="One-cell edits that help")).to_be_visible()
    assert_accessible(page)

    setter.press("Make it unique")
    expect(page.get_by_text("Changing the 1 cell ringed")).to_be_visible()
    assert setter.rows() == FACE
    setter.press("Apply")
    setter.expect_verdict("Unique solution")
    repaired = setter.rows()
    assert solution_count(FACE) > solution_count(repaired) == 1
    setter.press("Undo")
    setter.expect_verdict("Ambiguous")
    expect(setter.button("Apply")).to_have_count(0)
    setter.press("Redo")
    setter.expect_verdict("Unique solution")

    page.get_by_label("Title").fill("Wink")
    player = win(new_page(), setter.copy_link(), repaired)
    expect(player.status).to_contain_text("Solved: Wink")


@pytest.mark.shares_the_solver
def test_doubts_the_other_solution_and_suggestions_are_shown_on_the_board(page):
    setter = Setter.start(page, FACE)
    setter.expect_verdict("Ambiguous")
    ink, paper = setter.colour_at((0, 0)), setter.colour_at((1, 0))
    pictures = set()
    for marking in ("Where logic stalls", "Cells in doubt", "Hide"):
        setter.press(marking)
        setter.geometry()
        pictures.add(setter.canvas.evaluate("(canvas) => canvas.toDataURL()"))
    assert len(pictures) == 3

    setter.press("Other solution")
    assert [setter.colour_at(cell) for cell in ((2, 1), (2, 3))] == [paper, ink]
    page.keyboard.press("Escape")
    assert [setter.colour_at(cell) for cell in ((2, 1), (2, 3))] == [ink, paper]

    suggestion = page.get_by_role("button", name="Unique, with no guessing").first
    row, column = (int(n) - 1 for n in re.findall(r"\d+", suggestion.inner_text()))
    suggestion.press("Enter")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    setter.expect_verdict("Line logic solves it")
    assert set(filled_cells(setter.rows())) ^ set(filled_cells(FACE)) == {(row, column)}


@pytest.mark.shares_the_solver
def test_a_hard_drawing_can_be_rid_of_guessing_and_a_stroke_ends_a_preview(page):
    setter = Setter.start(page, HARD)
    setter.expect_verdict("Unique solution · Hard Line logic stalls")
    expect(setter.button("Make it unique")).to_be_disabled()
    setter.press("Remove guessing")
    expect(setter.button("Apply")).to_be_enabled()
    setter.click((0, 0))
    expect(setter.button("Apply")).to_have_count(0)
    setter.press("Undo")
    assert setter.rows() == HARD
    setter.repair("Remove guessing")
    setter.expect_verdict("with no guessing")


@pytest.mark.starts_python
def test_drawing_does_not_wait_for_the_solver_and_nothing_goes_out_unproved_without_a_word(page):
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    setter = Setter.start(page, FACE)
    setter.click((1, 1))
    setter.click((1, 1))
    setter.expect_verdict("Still checking")
    assert setter.rows() == FACE
    setter.press("Share")
    expect(page.get_by_role("dialog")).to_contain_text("not yet known")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(page.get_by_role("dialog")).to_contain_text("More than one picture")
    setter.press("Go on anyway")
    expect(setter.button("Copy link")).to_be_visible()


@pytest.mark.shares_the_solver
def test_a_drawing_is_printed_exported_and_edited_again(page):
    setter = Setter.start(page, BOAT)
    setter.press("Add a colour")
    setter.expect_verdict("Unique solution")
    setter.press("Share it")
    with page.expect_download() as download:
        setter.press("Download")
    content = download.value.path().read_bytes()
    (document,) = read(content)
    assert document.puzzle == puzzle_from_picture(BOAT), "the unused ink is left out"
    page.keyboard.press("Escape")

    setter.choose("Edit a puzzle file")
    setter.give_file("Choose a file", "bad.non", b"width 1\nheight 1\nrows\n1\ncolumns\n0\n")
    expect(page.get_by_role("dialog")).to_contain_text("no picture to edit")
    setter.give_file("Choose a file", "boat.non", content)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert not page.url.endswith("given")
    assert setter.rows() == BOAT
    setter.press("Print it")
    expect(page).to_have_url(re.compile("#/print/."))


def test_a_seed_gives_the_same_puzzle_in_the_browser(solver):
    for request, rows in PINNED.items():
        named = dict(zip(("width", "height", "difficulty", "seed"), request, strict=True))
        puzzle = puzzle_from_data(solver.call("generate", named)["puzzle"])
        assert puzzle == puzzle_of(picture_from(rows))
