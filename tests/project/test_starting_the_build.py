"""`build.py` in a checkout whose virtual environment is broken, and a checkout for Windows."""

import os
import shutil
import subprocess
import sys

import pytest

from web.build.files import fingerprint
from web.build.paths import ROOT


@pytest.mark.skipif(os.name == "nt", reason="needs a symbolic link")
@pytest.mark.parametrize("interpreter", [sys.executable, "/nowhere/python"], ids=["other", "gone"])
def test_a_wrong_interpreter_is_explained_after_one_restart(tmp_path, interpreter):
    shutil.copy(ROOT / "build.py", tmp_path)
    shutil.copytree(ROOT / "web" / "build", tmp_path / "web" / "build")
    (tmp_path / ".venv" / "bin").mkdir(parents=True)
    (tmp_path / ".venv" / "bin" / "python").symlink_to(interpreter)
    (tmp_path / ".venv" / "created").write_text(fingerprint(b""))
    run = subprocess.run(
        [sys.executable, "build.py"], cwd=tmp_path, capture_output=True, text=True, timeout=60
    )
    assert (run.returncode, run.stdout) == (1, "")
    assert f"Delete {tmp_path.resolve() / '.venv'}, and run this again" in run.stderr


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_a_windows_checkout_keeps_the_bytes_of_vectors_and_scripts(tmp_path):
    files = {".ci/run": b"#!/bin/sh\ntrue\n", "tests/vectors/some.json": b"[\r\n1\n]"}
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_bytes(content)
    for command in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=out/"]):
        git = ["git", "-c", "core.autocrlf=true", *command]
        subprocess.run(git, cwd=tmp_path, check=True, capture_output=True)
    assert {name: (tmp_path / "out" / name).read_bytes() for name in files} == files
