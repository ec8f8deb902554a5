"""A phone held sideways: what is used together shows together, without scrolling."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import BOAT, Board, Player, puzzle_from_picture


@pytest.fixture
def sideways(new_page):
    return new_page(phone=True, viewport={"width": 844, "height": 390})


def expect_in_sight(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.before_the_solver
def test_the_board_has_the_whole_height_and_share_shows_its_link(sideways):
    player = Player.open(sideways, puzzle_from_picture(BOAT))
    assert player.canvas.bounding_box()["height"] > 320
    player.press("Share")
    expect_in_sight(sideways.get_by_role("img", name="QR code"), player.button("Copy link"))


@pytest.mark.before_the_solver
def test_a_lesson_shows_its_task_with_its_board(sideways):
    for lesson in ("rules", "overlap", "contradiction"):
        sideways.goto(f"#/learn/{lesson}")
        expect(sideways.locator("[aria-current=page]")).to_have_attribute(
            "href", f"#/learn/{lesson}"
        )
        cross = sideways.get_by_role("button", name="Cross")
        expect_in_sight(Board(sideways).canvas, sideways.get_by_role("status"), cross)


def test_playback_controls_show_with_what_they_move(sideways):
    player = Player.open(sideways, puzzle_from_picture(["aa.bbaa", "a.bb.aa"]))
    player.press("Watch it solve")
    expect(player.status).to_contain_text("Step")
    expect_in_sight(player.button("To the end"), player.button("Play on from here"))
    sideways.goto("#/lab")
    expect_in_sight(player.button("Cell 1: unknown"), player.button("Play"))
