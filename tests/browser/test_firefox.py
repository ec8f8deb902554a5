"""The main path in a second engine."""

import pytest
from playwright.sync_api import expect

from nonogram._formats.document import Document
from nonogram._formats.writing import write
from tests.browser.player import BOAT, Player, puzzle_from_picture
from web.build.browsers import find_firefox
from web.build.one_file import NAME

pytestmark = [
    pytest.mark.starts_python,
    pytest.mark.skipif(not find_firefox(), reason="there is no Firefox on the PATH"),
]


@pytest.fixture(scope="module")
def browser(playwright):
    with playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=find_firefox(),
        firefox_user_prefs={"javascript.options.wasm_optimizingjit": False},
    ) as browser:
        yield browser


def test_paste_mark_solve_and_come_back_offline(new_page, host):
    page = new_page(offline_copy=True)
    player = Player(page)
    page.goto(host.url)
    expect(page.get_by_text("Ready for offline use")).to_be_visible()
    page.get_by_role("button", name="Open").first.click()
    page.get_by_role("textbox").fill(write(Document(puzzle_from_picture(BOAT)), "non"))
    page.get_by_role("dialog").get_by_role("button", name="Open").click()
    player.drag((3, 0), (3, 5))
    player.press("Solve")
    expect(player.status).to_contain_text("unique")

    host.stop()
    page.reload()
    assert player.marks()[3] == "######"
    player.press("Solve")
    expect(player.status).to_contain_text("unique")


def test_the_one_file_copy(new_page, site):
    page = new_page(base_url=(site / NAME).as_uri())
    player = Player.open(page, puzzle_from_picture(BOAT))
    player.press("Solve")
    expect(player.status).to_contain_text("unique")
