"""Where the build finds and leaves things."""

import os
from collections.abc import Container
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "nonogram"
WEB = ROOT / "web"
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
VENV = ROOT / ".venv"
CACHE = ROOT / ".build"
DIST = Path(os.environ.get("NONOGRAM_DIST") or ROOT / "dist").resolve()


def package_sources(leaving_out: Container[str] = ()) -> list[Path]:
    """The package's modules, apart from those in the subpackages named."""
    sources = PACKAGE.rglob("*.py")
    return [path for path in sources if path.relative_to(PACKAGE).parts[0] not in leaving_out]
