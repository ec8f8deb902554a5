"""Installs the pinned dependencies, when the pins have changed."""

import compileall
import os
import shutil
import subprocess
import sys
import tomllib
import venv
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from web.build.files import fingerprint
from web.build.paths import NODE_MODULES, ROOT, VENV
from web.build.tools import BuildError, run, tool

_OLDEST_NODE = 20
_RESTARTED = "NONOGRAM_BUILD_RESTARTED"


def pins(group: str) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return list(project["dependency-groups"][group])


def pip(*arguments: str | Path) -> None:
    run("python", "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def enter() -> None:
    """Starts this script again inside the virtual environment, unless that is where it is."""
    restarted = os.environ.pop(_RESTARTED, None)
    if Path(sys.prefix).resolve() == VENV.resolve():
        return
    if restarted:
        raise BuildError(
            f"the Python in {VENV} is missing or is not that environment's own: it ran as"
            f" {sys.executable}, from {sys.prefix}. Delete {VENV}, and run this again"
        )
    _once(VENV / "created", b"", _create_venv)
    command = [tool("python", otherwise=sys.executable), *sys.argv]
    os.environ[_RESTARTED] = "1"
    if os.name == "nt":  # where exec would return to the prompt at once
        sys.exit(subprocess.call(command))
    sys.stdout.flush()
    os.execv(command[0], command)


def prepare() -> None:
    """Comes after `enter`, so that nothing is installed into any other Python."""
    _check_node()
    lock = (ROOT / "package-lock.json").read_bytes()
    with ThreadPoolExecutor() as meanwhile:
        npm = meanwhile.submit(_once, NODE_MODULES / ".installed", lock, _install_node_packages)
        install_tools("build")
        # As pip would: where Python may not write bytecode, a command compiles it on every run.
        compileall.compile_dir(ROOT / "nonogram", quiet=1)
    npm.result()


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


def install_tools(group: str) -> None:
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
