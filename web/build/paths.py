"""Where the build finds and leaves things."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "nonogram"
WEB = ROOT / "web"
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
VENV = ROOT / ".venv"
CACHE = ROOT / ".build"
DIST = Path(os.environ.get("NONOGRAM_DIST") or ROOT / "dist").resolve()
