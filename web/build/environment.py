"""Installs the pinned dependencies, when the pins have changed."""

import os
import shutil
import subprocess
import sys
import tomllib
import venv
from collections.abc import Callable
from pathlib import Path

from web.build.files import fingerprint
from web.build.paths import NODE_MODULES, ROOT, VENV
from web.build.tools import BuildError, run, tool

_OLDEST_NODE = 20


def pins(group: str) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return list(project["dependency-groups"][group])


def pip(*arguments: str | Path) -> None:
    run("python", "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def prepare(*, for_tests: bool) -> None:
    _check_node()
    _once(VENV / "created", b"", _create_venv)
    for group in ("build", "test") if for_tests else ("build",):
        _install_group(group)
    lock = (ROOT / "package-lock.json").read_bytes()
    _once(NODE_MODULES / ".installed", lock, _install_node_packages)


def enter() -> None:
    """Starts this script again inside the virtual environment, unless that is where it is."""
    if Path(sys.prefix).resolve() == VENV.resolve():
        return
    command = [tool("python"), *sys.argv]
    if os.name == "nt":  # where exec would return to the prompt at once
        sys.exit(subprocess.call(command))
    sys.stdout.flush()
    os.execv(command[0], command)


def _check_node() -> None:
    need = f"the build needs Node.js {_OLDEST_NODE} or later, with npm"
    if not (shutil.which("node") and shutil.which("npm")):
        raise BuildError(need)
    version = subprocess.check_output([tool("node"), "--version"], text=True).strip()
    if int(version.removeprefix("v").partition(".")[0]) < _OLDEST_NODE:
        raise BuildError(f"{need}, and this is {version}")


def _create_venv() -> None:
    print("Creating a virtual environment", flush=True)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")


def _install_group(group: str) -> None:
    def install() -> None:
        print(f"Installing the Python {group} tools", flush=True)
        pip("install", *pins(group))

    _once(VENV / f"installed-{group}", " ".join(pins(group)).encode(), install)


def _install_node_packages() -> None:
    print("Installing the npm packages", flush=True)
    run("npm", "install", "--no-save", "--include=dev", "--no-audit", "--no-fund")


def _once(stamp: Path, inputs: bytes, action: Callable[[], None]) -> None:
    """Acts unless the stamp shows that it has been done, to the end, for these inputs."""
    if not stamp.exists() or stamp.read_text() != fingerprint(inputs):
        action()
        stamp.write_text(fingerprint(inputs))
