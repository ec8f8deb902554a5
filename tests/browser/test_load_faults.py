"""Whatever happens to the solver, the marks stay, the page says why, and a retry works."""

import pytest
from playwright.sync_api import expect

from tests.browser.endless import endless_puzzle
from tests.browser.host import connection_lost, cut_short, missing
from tests.browser.player import BOAT, Player, puzzle_from_picture

pytestmark = pytest.mark.starts_python


@pytest.mark.parametrize(
    ("pattern", "fault", "explanation"),
    [
        ("*.wasm", missing, "has no file “pyodide.asm.wasm”"),
        ("*.wasm", cut_short, "“pyodide.asm.wasm” is damaged"),
        ("assets/*/*", connection_lost, "connection was lost"),
    ],
)
def test_a_failed_load(page, host, problems, pattern, fault, explanation):
    problems.expect("Failed to load resource")
    host.faults[pattern] = fault
    player = Player.open(page, puzzle_from_picture(BOAT))
    expect(page.get_by_role("alert")).to_contain_text(explanation)
    player.click((0, 2), (3, 0))

    host.faults.clear()
    player.press("Try again")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert player.marks() == ["??#???", "??????", "??????", "#?????", "??????"]
    player.press("Solve")
    expect(player.status).to_contain_text("unique")


def test_a_scan_without_the_solver_offers_only_what_can_work(page, host, problems):
    problems.expect("Failed to load resource")
    host.faults["*.wasm"] = missing
    page.goto("#/")
    with page.expect_file_chooser() as choosing:
        Player(page).press("Scan")
    choosing.value.set_files(host.folder / "icon-192.png")
    ways = page.get_by_role("region", name="The scan could not finish").get_by_role("button")
    expect(ways).to_have_text(["Type the clues", "Try again"])


def test_a_worker_killed_during_a_solve(page):
    player = Player.open(page, endless_puzzle())
    player.click((1, 1), button="right")
    marks = player.marks()
    assert marks[1][1] == "."
    player.press("Solve")
    expect(page.get_by_text("cells proved")).to_be_visible()

    page.workers[0].evaluate("setTimeout(close)")
    expect(page.get_by_role("alert")).to_contain_text("stopped unexpectedly")
    player.press("Try again")
    expect(page.get_by_text("cells proved")).to_be_visible()
    expect(player.status).not_to_contain_text("not available")
    assert player.marks() == marks
