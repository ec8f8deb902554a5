"""Finds and runs other programs."""

import os
import shutil
import subprocess
from pathlib import Path

from web.build.paths import NODE_MODULES, ROOT, VENV

_OWN_TOOLS = (VENV / ("Scripts" if os.name == "nt" else "bin"), NODE_MODULES / ".bin")


class BuildError(Exception):
    """A step failed, for a reason that the message gives or that a tool has just printed."""


def tool(name: str, otherwise: str | None = None) -> str:
    """The project's own copy of a program if it has one, and otherwise the system's."""
    own = shutil.which(name, path=os.pathsep.join(map(str, _OWN_TOOLS)))
    found = own or otherwise or shutil.which(name)
    if found is None:
        raise BuildError(f"{name} is not on the PATH")
    return found


def succeeds(program: str, *arguments: str | Path) -> bool:
    return subprocess.run([tool(program), *arguments], cwd=ROOT).returncode == 0


def run(program: str, *arguments: str | Path) -> None:
    if not succeeds(program, *arguments):
        raise BuildError(f"{' '.join(map(str, [program, *arguments[:3]]))} ... failed")
