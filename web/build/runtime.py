"""What the worker runs Python from: Pyodide, its standard library, micropip and our wheel.

Compiling modules takes most of a stock start-up, so the build does it instead. Bytecode is
particular to a Python version, which is why Pyodide itself does the compiling, under Node.
"""

import ast
import contextlib
import sys
import tempfile
from pathlib import Path

from flit_core import buildapi

from web.build.environment import pins, pip
from web.build.files import Files, cached, names_and_contents
from web.build.paths import PYODIDE, ROOT, package_sources
from web.build.tools import run

WASM = "pyodide.asm.wasm"
STDLIB = "python_stdlib.zip"

_HERE = Path(__file__).parent
_LAUNCHER = _HERE / "in-pyodide.js"
_COMPILER = _HERE / "bytecode.py"


def solver_files() -> Files:
    recipe = names_and_contents([PYODIDE / "package.json", _LAUNCHER, _COMPILER, Path(__file__)])
    micropip, modules = micropip_wheel(), _standard_imports()
    base = cached(
        "stdlib",
        [*recipe, *micropip.values(), *map(str.encode, modules)],
        lambda folder: _compile_base(folder, micropip, modules),
    )
    sources = [*package_sources(), ROOT / "pyproject.toml", ROOT / "README.md"]
    wheel = cached(
        "wheel",
        [*recipe, *names_and_contents(sources)],
        lambda folder: _compile_wheel(folder, base[STDLIB]),
    )
    return {WASM: (PYODIDE / WASM).read_bytes(), **base, **wheel}


def micropip_wheel() -> Files:
    """Pyodide's npm package comes without it."""
    wanted = pins("browser")
    # Asked on behalf of an older Python, the index offers only an older micropip.
    options = ["--no-deps", "--python-version", "3.14", "--only-binary", ":all:"]
    return cached(
        "micropip",
        map(str.encode, wanted),
        lambda folder: pip("download", *options, "--dest", folder, *wanted),
    )


def build_wheel(folder: Path) -> Path:
    """The wheel that pip would build."""
    with contextlib.chdir(ROOT):
        name: str = buildapi.build_wheel(str(folder))
    return folder / name


def _standard_imports() -> list[str]:
    """The standard modules that the worker's code names."""
    names = set()
    for source in package_sources(leaving_out={"_cli"}):
        for statement in ast.parse(source.read_bytes(), source).body:
            if isinstance(statement, ast.Import):
                names |= {alias.name for alias in statement.names}
            elif isinstance(statement, ast.ImportFrom) and statement.module:
                names.add(statement.module)
    return sorted(name for name in names if name.partition(".")[0] in sys.stdlib_module_names)


def _compile_base(folder: Path, micropip: Files, modules: list[str]) -> None:
    print("Compiling the standard library", flush=True)
    for name, content in {STDLIB: (PYODIDE / STDLIB).read_bytes(), **micropip}.items():
        (folder / name).write_bytes(content)
    wheel = build_wheel(folder)
    _in_pyodide(PYODIDE / STDLIB, folder, "compile_base", STDLIB, *micropip, wheel.name, *modules)
    wheel.unlink()


def _compile_wheel(folder: Path, stdlib: bytes) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        quick_stdlib = Path(scratch, STDLIB)
        quick_stdlib.write_bytes(stdlib)
        _in_pyodide(quick_stdlib, folder, "compile_wheel", build_wheel(folder).name)


def _in_pyodide(stdlib: Path, folder: Path, function: str, *arguments: str) -> None:
    run("node", _LAUNCHER, stdlib, folder, _COMPILER, function, *arguments)
