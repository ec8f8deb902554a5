"""Measures the play screen in Chromium: frames during a drag, and long tasks during a solve.

Each board is shown whole and half marked. A frame's cost is the main thread's CPU time, which
includes painting, since there is no GPU. Run `python build.py` first.
"""

import random
import sys

from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import DESKTOP, PATIENCE_MILLISECONDS, chromium_options
from tests.browser.endless import endless_puzzle
from tests.browser.host import Host
from tests.browser.player import Player, puzzle_from_picture
from web.build.paths import DIST

FRAMES = 300
FEWEST_FRAMES_A_SECOND = 59  # 60, less the jitter of the first and last frames
LARGEST_COST_RATIO = 2
SOLVE_MILLISECONDS = 8000

# One pointer event a frame, as a real mouse gives. Playwright's own would wait for each reply.
SWEEP = """async (canvas, [[left, y], [right], frames]) => {
  const frame = () => new Promise(requestAnimationFrame);
  const began = await frame();
  let now = began;
  for (let n = 1; n <= frames; n++) {
    const clientX = left + ((right - left) * (n % 50)) / 50;
    canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY: y }));
    now = await frame();
  }
  return (1000 * frames) / (now - began);
}"""

WATCH_TASKS = """() => {
  window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((t) => t.duration)))
    .observe({ type: "longtask" });
}"""


def blotches(side):
    """Dense enough for line logic, with dozens of blocks in a line."""
    noise = random.Random(side)
    return ["".join(noise.choices("#.", (88, 12), k=side)) for _ in range(side)]


def open_whole(page, puzzle, marks=None):
    player = Player.open(page, puzzle, marks)
    player.canvas.press("0")
    # The solver's start is not the board's cost.
    player.press("Inspect a line")
    expect(player.status).to_contain_text("row 1", timeout=PATIENCE_MILLISECONDS)
    page.keyboard.press("Escape")
    return player


def drag(page, side):
    """(frames a second, milliseconds a frame)"""
    picture = blotches(side)
    marks = picture[: side // 2] + ["?" * side] * (side - side // 2)
    player = open_whole(page, puzzle_from_picture(picture), marks)
    device = page.context.new_cdp_session(page)
    device.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_seconds():
        metrics = device.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    ends = (side * 3 // 4, 2), (side * 3 // 4, side - 3)
    player.drag(ends[0], release=False)
    before = busy_seconds()
    rate = player.canvas.evaluate(SWEEP, [*player.points(*ends), FRAMES])
    return rate, 1000 * (busy_seconds() - before) / FRAMES


def long_tasks_of_a_solve(page, puzzle):
    player = open_whole(page, puzzle)
    player.press("More")
    (x, y, *_) = player.button("Solve").bounding_box().values()
    page.evaluate(WATCH_TASKS)
    page.mouse.click(x + 10, y + 10)
    page.wait_for_timeout(SOLVE_MILLISECONDS)
    return page.evaluate("longTasks"), player.status.inner_text()


def main():
    with (
        Host(DIST) as host,
        sync_playwright() as playwright,
        playwright.chromium.launch(**chromium_options()) as browser,
    ):

        def measure(method, subject):
            with browser.new_context(base_url=host.url, locale="en-GB", **DESKTOP) as context:
                context.add_init_script("delete Navigator.prototype.serviceWorker")
                return method(context.new_page(), subject)

        drags = {side: measure(drag, side) for side in (100, 250)}
        puzzles = {"80x80": endless_puzzle(), "250x250": puzzle_from_picture(blotches(250))}
        solves = {name: measure(long_tasks_of_a_solve, puzzle) for name, puzzle in puzzles.items()}

    for side, (rate, cost) in drags.items():
        print(f"drag on {side}x{side}: {rate:.1f} frames a second, {cost:.2f} ms a frame")
    ratio = drags[250][1] / drags[100][1]
    print(f"cost ratio: {ratio:.2f} (the target is at most {LARGEST_COST_RATIO})")
    for name, (tasks, status) in solves.items():
        print(f"solve of {name}: tasks over 50 ms: {tasks or 'none'}. It ended on: {status}")
    return (
        drags[100][0] >= FEWEST_FRAMES_A_SECOND
        and ratio <= LARGEST_COST_RATIO
        and not any(tasks for tasks, _ in solves.values())
    )


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
