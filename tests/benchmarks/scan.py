"""Scans a 12-megapixel photo of a half-solved 25 × 25 on the page, in Chromium on Linux.

A run lasts from choosing the file to the review, with the reader loaded. Its time is the CPU time
of all the browser's processes, which a busy machine does not inflate. Its memory is the peak of
the tab's process, Python included. Run `python build.py` first.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import DESKTOP, chromium_options
from tests.browser.host import Host
from tests.photo.printing import Style, line_solvable, photographed, printed
from web.build.paths import DIST

RUNS = 3
TARGET_SECONDS, TARGET_MEGABYTES = 6, 600
PATIENCE_MILLISECONDS = 300_000


def make_photos(folder):
    puzzle, picture = line_solvable(25, 25, seed=1)
    marks = {(row, column): picture[row][column] for row in range(12) for column in range(25)}
    style = Style(paper="#e8e2d2", pencil=True, pitch=64)
    photo = photographed(printed(puzzle, style, marks)[0])
    for name, size in (("12", (4000, 3000)), ("50", (8165, 6124))):
        photo.resize(size).save(folder / f"{name}.jpg", quality=90)


class Scanner:
    def __init__(self, browser, host):
        context = browser.new_context(base_url=host.url, locale="en-GB", **DESKTOP)
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        context.add_init_script("delete Navigator.prototype.serviceWorker")
        self.page = context.new_page()
        self._browser = browser.new_browser_cdp_session()

    def _processes(self):
        return self._browser.send("SystemInfo.getProcessInfo")["processInfo"]

    def _cpu_seconds(self):
        return sum(process["cpuTime"] for process in self._processes())

    def _tabs(self):
        return [Path(f"/proc/{p['id']}") for p in self._processes() if p["type"] == "renderer"]

    def start(self, photo):
        self.page.goto("#/scan")
        with self.page.expect_file_chooser() as choosing:
            self.page.get_by_role("button", name="Choose a picture").click()
        for tab in self._tabs():
            (tab / "clear_refs").write_text("5")  # forgets the peak so far
        began = self._cpu_seconds(), time.perf_counter()
        choosing.value.set_files(photo)
        return began

    def scan(self, photo):
        """CPU seconds, seconds on the clock, and megabytes."""
        cpu, clock = self.start(photo)
        self.page.get_by_role("button", name="Play").wait_for()
        cpu, clock = self._cpu_seconds() - cpu, time.perf_counter() - clock
        peaks = [(tab / "status").read_text().split("VmHWM:")[1].split()[0] for tab in self._tabs()]
        expect(self.page.get_by_text("exactly one solution")).to_be_visible()
        expect(self.page.get_by_text("25 × 25")).to_be_visible()
        return cpu, clock, max(map(int, peaks)) / 1024

    def cancel(self, photo):
        """Seconds on the clock from pressing Cancel to its answer."""
        self.start(photo)
        self.page.get_by_text("Reading the numbers").wait_for()
        began = time.perf_counter()
        self.page.get_by_role("button", name="Cancel").dispatch_event("click")
        self.page.get_by_text("was cancelled").wait_for()
        return time.perf_counter() - began


def report(name, cpu, clock, megabytes):
    print(f"{name:28}{cpu:5.1f} CPU-s {clock:5.1f} s on the clock {megabytes:5.0f} MB", flush=True)


def main():
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with (
        tempfile.TemporaryDirectory() as scratch,
        Host(DIST) as host,
        sync_playwright() as playwright,
        playwright.chromium.launch(**chromium_options()) as browser,
    ):
        make_photos(Path(scratch))
        usual, large = Path(scratch, "12.jpg"), Path(scratch, "50.jpg")
        scanner = Scanner(browser, host)
        report("first, with all the loading", *scanner.scan(usual))
        cpus, clocks, peaks = zip(*(scanner.scan(usual) for _ in range(RUNS)), strict=True)
        cpu, peak = statistics.median(cpus), max(peaks)
        report(f"12 megapixels, median of {RUNS}", cpu, statistics.median(clocks), peak)
        report("50 megapixels", *scanner.scan(large))
        print(f"Cancel answers in {scanner.cancel(usual):.2f} s")
    print(f"The target for 12 megapixels is {TARGET_SECONDS} s and {TARGET_MEGABYTES} MB")
    return cpu <= TARGET_SECONDS and peak <= TARGET_MEGABYTES


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
