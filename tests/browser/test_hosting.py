"""The site asks nothing of its host, and little of the network before it can be played."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.host import mistyped
from tests.browser.player import BOAT, Player, puzzle_from_picture
from web.build.environment import pins
from web.build.paths import ROOT

# The solver and the library, which the board must not wait for.
LATER_FILES = re.compile(r"assets/(worker-|library-|\w+/)")


def test_wrong_mime_types_and_the_documented_policy_do_no_harm(page, host):
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    (policy,) = re.findall(r"^Content-Security-Policy: (.*)", manual, re.MULTILINE)
    host.headers = {"Content-Security-Policy": policy, "X-Content-Type-Options": "nosniff"}
    host.faults = dict.fromkeys(["*.wasm", "*.whl", "*.zip"], mistyped)
    player = Player.open(page, puzzle_from_picture(BOAT))
    player.press("Solve")
    expect(player.status).to_contain_text("unique")


@pytest.mark.before_the_solver
def test_the_page_forbids_injected_scripts_and_other_origins(page, host, problems):
    problems.expect("Content Security Policy")
    page.goto("#/")
    # The same server under another name is another origin.
    elsewhere = host.url.replace("127.0.0.1", "localhost") + "notices.txt"
    blocked = page.evaluate(
        """(elsewhere) => new Promise((resolve) => {
            const blocked = [];
            addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
                if (blocked.push(effectiveDirective) === 2) resolve(blocked.sort());
            });
            document.body.append(Object.assign(document.createElement("script"), { text: "0" }));
            fetch(elsewhere).catch(() => {});
        })""",
        elsewhere,
    )
    assert blocked == ["connect-src", "script-src-elem"]


def test_the_board_plays_on_100_kb_before_python_arrives(new_page, host, site):
    page = new_page(locale="ja-JP")  # the longer way: Japanese comes on top of English
    page.route(LATER_FILES, lambda route: None)
    player = Player.open(page, puzzle_from_picture(BOAT))
    blank = player.colour_at((0, 2))
    player.click((0, 2), (3, 0))
    assert player.colour_at((0, 2)) != blank
    expect(page.get_by_role("progressbar")).to_be_attached()

    needed = {name for name in host.requests if not LATER_FILES.match(name)}
    assert sum(len(gzip.compress((site / name).read_bytes())) for name in needed) <= 100_000
    page.unroute_all(behavior="ignoreErrors")


def test_the_notices_cover_everything_that_is_shipped(site):
    notices = (site / "notices.txt").read_text(encoding="utf-8")
    shipped = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    wheels = [pin.partition("==")[0].replace("-", "_") for pin in pins("browser")]
    for name in [*shipped, *wheels, "Python Software Foundation", "Emscripten"]:
        assert name in notices
