"""Screen readers, Japanese, zoom and reduced motion."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.player import BOAT, Player, filled_cells, fragment_of, puzzle_from_picture

PUZZLE = puzzle_from_picture(BOAT)
PLAY = fragment_of(PUZZLE)
SCREENS = [
    "#/",
    PLAY,
    "#/lab",
    "#/enter",
    "#/scan",
    "#/studio",
    "#/learn",
    PLAY.replace("play", "print", 1),
]


def visit_each_screen(page):
    for fragment in SCREENS:
        title = page.title()
        page.goto(fragment)
        expect(page).not_to_have_title(title)
        expect(page.get_by_role("heading", level=1).first).to_be_visible()
        yield fragment[:8]


@pytest.mark.shares_the_solver
def test_the_player_passes_axe(page):
    player = Player.open(page, puzzle_from_picture(["..ab", "aaa.", ".aa."]))
    assert_accessible(page)
    player.press("Inspect a line")
    expect(player.status).to_contain_text("row 1")
    assert_accessible(page)
    player.press("Solve")
    expect(player.status).to_contain_text("unique")
    assert_accessible(page)
    player.press("Copy to my marks")
    expect(player.status).to_contain_text("was copied")
    assert_accessible(page)


@pytest.mark.shares_the_solver
def test_the_dialogs_and_the_lab_pass_axe(page):
    player = Player.open(page, PUZZLE)
    player.press("More")
    assert_accessible(page)
    page.keyboard.press("Escape")
    for opener, name in [
        (player.press, "Share"),
        (player.choose, "Settings"),
        (player.choose, "Keyboard shortcuts"),
    ]:
        opener(name)
        expect(page.get_by_role("dialog", name=name)).to_be_visible()
        assert_accessible(page)
        page.keyboard.press("Escape")
    page.goto("#/lab")
    player.press("Step forward")
    expect(player.status).to_contain_text("would touch")
    assert_accessible(page)


def test_japanese_follows_the_browser_and_can_be_switched_off(new_page):
    page = new_page(locale="ja-JP")
    for screen in visit_each_screen(page):
        expect(page.locator("html")).to_have_attribute("lang", "ja")
        english = re.findall(r"\b[a-z]{2,} [a-z]{2,}\b", page.locator("body").inner_text())
        assert english == [], screen
    page.goto("#/lab")
    lab = Player(page)
    expect(lab.status).to_contain_text("左詰め")
    lab.press("設定")
    lab.press("English")
    expect(page.locator("[role=status]")).to_contain_text("Left packing")


@pytest.mark.parametrize("size", [(640, 400), (320, 568)], ids=["200% zoom", "small phone"])
@pytest.mark.before_the_solver
def test_no_screen_scrolls_sideways(new_page, size):
    page = new_page(viewport={"width": size[0], "height": size[1]})
    for screen in visit_each_screen(page):
        assert page.evaluate("document.documentElement.scrollWidth") <= size[0], screen
    player = Player.open(page, PUZZLE)
    player.click(*filled_cells(BOAT))
    expect(player.status).to_contain_text("Solved")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
@pytest.mark.before_the_solver
def test_the_win_is_animated_unless_motion_is_reduced(new_page, motion, moves):
    page = new_page(reduced_motion=motion)
    page.add_init_script(
        """addEventListener("animationstart", ({ target }) => {
            window.moved ||= parseFloat(getComputedStyle(target).animationDuration) > 0.01;
        })"""
    )
    player = Player.open(page, puzzle_from_picture(["#."]))
    player.click((0, 0))
    expect(player.status).to_contain_text("Solved")
    player.geometry()
    assert page.evaluate("Boolean(window.moved)") == moves
