"""Finds the browsers that the tests drive, and installs those that are missing where it may."""

import os
import shutil
import subprocess

from web.build.tools import BuildError, succeeds


def find_chromium() -> str | None:
    """None leaves Playwright to use its own."""
    return _first_on_path("chromium", "chromium-browser", "google-chrome")


def find_firefox() -> str | None:
    return _first_on_path("firefox-esr", "firefox")


def install() -> None:
    if not (
        find_chromium()
        or succeeds("playwright", "install", "--only-shell", "chromium")
        or _install_from_debian("chromium")
    ):
        raise BuildError("the tests need Chromium: install it, and put it on the PATH")
    # The tests that need these are skipped without them.
    extras = {
        "firefox-esr": find_firefox(),
        "sgt-puzzles": _first_on_path("sgt-pattern", "/usr/games/sgt-pattern"),
    }
    if missing := [package for package, program in extras.items() if not program]:
        _install_from_debian(*missing)


def _first_on_path(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def _install_from_debian(*packages: str) -> bool:
    """Only as root, as in a container: the build never asks for a password."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    print(f"Installing {' and '.join(packages)}", flush=True)
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"])
    installing = [*apt, "install", "--no-install-recommends", *packages]
    return subprocess.run(installing, stdout=subprocess.DEVNULL).returncode == 0
