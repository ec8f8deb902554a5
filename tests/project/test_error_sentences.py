"""An error's sentences and the places that raise it agree on its code and its fields."""

import ast
import json
import re
import shutil
import subprocess

from nonogram._errors import TEMPLATES
from web.build.paths import ROOT, WEB, package_sources
from web.build.protocol import declarations, fields_of
from web.build.tools import tool

SPOILINGS = {
    "missing": ('"no-cells":', "//"),
    "unknown-code": ('"no-cells":', '"no-such-code": "", "no-cells":'),
    "misspelt-field": ("{megabytes}", "{megabyte}"),
    "dropped-field": ("{megabytes}", "16"),
    "extra-field": ("{megabytes}", "{megabytes}{count}"),
}


def test_a_missing_or_wrongly_parameterised_sentence_fails_the_type_check(tmp_path):
    folder = tmp_path / "text" / "ja"
    folder.mkdir(parents=True)
    (tmp_path / "solver").mkdir()
    (tmp_path / "solver" / "protocol.d.ts").write_text(declarations(), encoding="utf-8")
    shutil.copy(WEB / "src" / "text" / "error-sentences.d.ts", folder.parent)
    source = (WEB / "src" / "text" / "ja" / "errors.js").read_text(encoding="utf-8")
    for name, (old, new) in {"unchanged": ("", ""), **SPOILINGS}.items():
        (folder / f"{name}.js").write_text(source.replace(old, new, 1), encoding="utf-8")
    project = {"extends": str(ROOT / "tsconfig.json"), "include": ["text"]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(project))

    report = subprocess.run([tool("tsc")], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert set(re.findall(r"([\w-]+)\.js\(\d+,\d+\): error", report.stdout)) == set(SPOILINGS)


def test_an_error_is_raised_with_the_fields_of_its_sentence():
    calls = [
        (node.args[0].value, {keyword.arg for keyword in node.keywords} - {"place"})
        for source in package_sources()
        for node in ast.walk(ast.parse(source.read_bytes()))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") == "NonogramError"
        and isinstance(node.args[0], ast.Constant)
    ]
    assert len(calls) > 50
    for code, given in calls:
        assert None in given or given == set(fields_of(TEMPLATES[code])), code
