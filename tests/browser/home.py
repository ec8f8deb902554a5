"""Goes between the home screen and a puzzle."""

import re

from playwright.sync_api import expect

from nonogram._formats.reading import read
from tests.browser.player import Player


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def go_home(page):
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("heading", name="Library")).to_be_visible()


def puzzle_in_play(page):
    Player(page).geometry()
    expect(page).to_have_url(re.compile("#/play/"))
    (document,) = read(page.url)
    return document.puzzle
