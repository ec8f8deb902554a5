"""Every linter, type checker and test."""

import os

from web.build.paths import ROOT
from web.build.tools import BuildError, succeeds


def run_all() -> None:
    """Goes on after a failure, so that one run shows everything that is wrong."""
    page_tests = map(str, sorted((ROOT / "tests" / "page").glob("*.test.js")))
    # One more than the cores, since browser tests spend some of their time waiting.
    workers = min((os.cpu_count() or 1) + 1, 4)
    checks = {
        "Python lint": ["ruff", "check"],
        "Python format": ["ruff", "format", "--check"],
        "Python types": ["mypy"],
        "Python layers": ["lint-imports", "--no-cache"],
        "page lint, format and layers": ["biome", "ci", "--error-on-warnings"],
        "page types": ["tsc", "--project", "tsconfig.json"],
        "worker types": ["tsc", "--project", "web/tsconfig.workers.json"],
        "page tests": ["node", "--test", "--test-reporter=dot", *page_tests],
        "Python and browser tests": ["pytest", "-q", "-n", str(workers), "--dist", "worksteal"],
    }
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if not succeeds(*command):
            failed.append(name)
    if failed:
        raise BuildError(f"these failed: {'; '.join(failed)}")
    print("\nEvery check passed.")
