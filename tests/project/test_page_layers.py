"""Biome's patterns are easy to get wrong in a way that forbids nothing."""

import json
import re
import shutil
import subprocess

from web.build.paths import ROOT, WEB
from web.build.tools import tool

LAYERS = [
    "game",
    "sharing",
    "solver",
    "storage",
    "text",
    "board",
    "widgets",
    "tutor",
    "screens",
    "shell",
]
SCREENS = sorted(path.name for path in (WEB / "src" / "screens").iterdir() if path.is_dir())

ALLOWED = [
    *(
        (f"{high}/in", f"../{low}")
        for low in LAYERS[:-2]
        for high in LAYERS[LAYERS.index(low) + 1 : -2]
    ),
    ("board/paint/in", "../../game"),
    ("board/paint/in", ".."),
    ("screens/play/in", "../../widgets"),
    ("screens/play/in", "."),
    ("screens/play/in", "./parts"),
    ("screens/play/parts/in", ".."),
    ("screens/play/parts/in", "../../../board"),
    ("shell/in", "../screens/play"),
]
FORBIDDEN = [
    *(
        (f"{low}/in", f"../{high}")
        for low in LAYERS[:-2]
        for high in LAYERS[LAYERS.index(low) + 1 :]
    ),
    ("board/paint/in", "../../widgets"),
    ("solver/in", "../offline"),
    ("offline/in", "../solver"),
    *(("screens/new/in", f"../{screen}") for screen in SCREENS),
    ("screens/play/in", "../../screens/lab"),
    ("screens/play/in", "../../shell"),
    ("screens/play/parts/in", "../../lab"),
]


def test_each_folder_imports_only_those_below_it(tmp_path):
    shutil.copy(ROOT / "biome.json", tmp_path)
    shutil.copy(ROOT / ".gitignore", tmp_path)
    cases = ALLOWED + FORBIDDEN
    for number, (importer, folder) in enumerate(cases):
        path = tmp_path / "web" / "src" / f"{importer}-{number}.js"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"export {{ a }} from {json.dumps(folder + '/a.js')};\n")

    command = [tool("biome"), "lint", "--reporter=github", "--max-diagnostics=none", "web"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    refused = {int(number) for number in re.findall(r"noRestrictedImports.*?in-(\d+)\.js", report)}
    assert [cases[number] for number in sorted(refused)] == FORBIDDEN
