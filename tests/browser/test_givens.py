"""Cells that the puzzle gives are fixed on the board, and count for the win."""

import pytest
from playwright.sync_api import expect

from nonogram._model.puzzle import Given
from tests.browser.player import Player, puzzle_from_picture

SLOPE = puzzle_from_picture(["#.", ".#"])
PINNED = SLOPE._replace(givens=(Given(0, 0, 1),))


@pytest.mark.shares_the_solver
def test_a_pattern_id_opens_with_its_given_cell_and_is_won(page):
    page.goto("#/")
    page.get_by_role("button", name="Open", exact=True).click()
    page.get_by_role("dialog").get_by_role("textbox").fill("2x2:1/1/1/1,Ad")
    page.keyboard.press("Control+Enter")
    page.wait_for_url("**/#/play/2.*")
    player = Player(page)
    player.click((0, 0))
    expect(player.button("Undo")).to_be_disabled()
    player.click((1, 1))
    expect(player.status).to_contain_text("Solved")


@pytest.mark.before_the_solver
def test_no_link_stroke_key_or_restart_changes_a_given_cell(page):
    player = Player.open(page, PINNED, ["..", "??"])
    assert player.marks() == ["#.", "??"]
    player.click((0, 0), button="right")
    page.keyboard.press("Delete")
    assert player.marks() == ["#.", "??"]
    player.choose("Clear the board")
    player.click((1, 0), button="right")
    assert player.marks() == ["#?", ".?"]
    assert Player.open(page, SLOPE).marks() == ["??", "??"]
