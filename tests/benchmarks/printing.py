"""Measures printing a 250x250 in 26 inks in Chromium, on Linux. Run `python build.py` first.

The picture is noise, which gives the most numbers. Memory is the peak of all Chromium's processes
together, without the program's own files, and a task's length is its processor time.
"""

import json
import random
import re
import string
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright
from pypdfium2 import PdfDocument

from tests.browser.driving import DESKTOP, chromium_options
from tests.browser.host import Host
from tests.browser.player import fragment_of, puzzle_from_picture
from web.build.paths import DIST

MOST_MEGABYTES = 500
LONGEST_TASK_MILLISECONDS = 200
PATIENCE_MILLISECONDS = 300_000


def address():
    noise = random.Random(0)
    rows = ["".join(noise.choices(f".{string.ascii_lowercase}", k=250)) for _ in range(250)]
    return fragment_of(puzzle_from_picture(rows)).replace("#/play/", "#/print/")


def prepare(page):
    page.goto(address())
    wait_until_ready(page)


def wait_until_ready(page):
    button = page.locator(".print-controls .primary")
    expect(button).to_be_enabled(timeout=PATIENCE_MILLISECONDS)


def scroll_through(page):
    page.evaluate("""async () => {
      for (const sheet of document.querySelectorAll(".print-page")) {
        sheet.scrollIntoView();
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      }
    }""")


def descendants(pid):
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in children.read_text().split():
            yield child
            yield from descendants(child)


def megabytes(pid):
    try:
        sums = [Path(f"/proc/{each}/smaps_rollup").read_text() for each in (pid, *descendants(pid))]
    except OSError:  # a process has just ended
        return 0
    return (
        sum(
            int(size)
            for text in sums
            for size in re.findall(r"(?m)^Pss_(?:Anon|Shmem): +(\d+)", text)
        )
        / 1024
    )


@contextmanager
def watching_memory(browser):
    """Yields a function that gives the peak since it was last called."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pid = next(process["id"] for process in processes if process["type"] == "browser")
    samples, ended = [], threading.Event()

    def watch():
        while not ended.wait(0.1):
            samples.append(megabytes(pid))

    def peak():
        most, samples[:] = max(megabytes(pid), *samples, 0), []
        return most

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield peak
    finally:
        ended.set()


def memory(browser, page):
    with watching_memory(browser) as peak:
        began = time.monotonic()
        prepare(page)
        print(f"ready after {time.monotonic() - began:.1f} s, with the solver's start")
        peaks = {"preparing": peak()}
        scroll_through(page)
        peaks["scrolling"] = peak()
        began = time.monotonic()
        pdf = page.pdf(format="A4")
        peaks["making the PDF"] = peak()
    seconds = time.monotonic() - began
    print(f"PDF: {len(PdfDocument(pdf))} pages and {len(pdf) / 1e6:.0f} MB, in {seconds:.1f} s")
    return peaks


def longest_tasks(browser, page):
    """In a run of its own, since tracing takes memory."""
    stages = {"preparing": prepare, "scrolling": scroll_through, "cancelling": cancel}
    stages["making the PDF"] = lambda page: page.pdf(format="A4")
    longest = {}
    for name, stage in stages.items():
        browser.start_tracing(categories=["toplevel"])
        stage(page)
        events = json.loads(browser.stop_tracing())["traceEvents"]
        main = {
            (event["pid"], event["tid"])
            for event in events
            if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
        }
        longest[name] = max(e.get("tdur", 0) for e in events if (e["pid"], e["tid"]) in main) / 1000
    return longest


def cancel(page):
    """Once there is progress to see. Then the pages are made again."""
    page.locator(".print-controls").get_by_text("Name and date lines").click()
    page.locator("progress[value]:not([value='0'])").wait_for(timeout=PATIENCE_MILLISECONDS)
    page.locator(".print-progress button").click()
    expect(page.locator(".print-status")).to_contain_text("Cancelled")
    page.locator(".print-controls").get_by_text("Try again").click()
    wait_until_ready(page)


def main():
    with Host(DIST) as host, sync_playwright() as playwright:

        def measure(method):
            with playwright.chromium.launch(**chromium_options()) as browser:
                page = browser.new_page(base_url=host.url, locale="en-GB", **DESKTOP)
                page.add_init_script("delete Navigator.prototype.serviceWorker")
                page.set_default_timeout(PATIENCE_MILLISECONDS)
                return method(browser, page)

        peaks, tasks = measure(memory), measure(longest_tasks)
    for stage, peak in peaks.items():
        print(f"{stage}: at most {peak:.0f} MB (the target is {MOST_MEGABYTES})")
    # No page can cut this one short: the browser draws every sheet in it, behind its own dialog.
    print(f"the browser's own task that makes the PDF: {tasks.pop('making the PDF'):.0f} ms")
    for stage, task in tasks.items():
        print(f"{stage}: longest task {task:.0f} ms (the target is {LONGEST_TASK_MILLISECONDS})")
    return max(peaks.values()) < MOST_MEGABYTES and max(tasks.values()) <= LONGEST_TASK_MILLISECONDS


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
