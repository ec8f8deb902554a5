"""Puts bytecode into the archives that the worker loads. This runs inside Pyodide."""

import base64
import hashlib
import importlib
import importlib.util
import marshal
import site
import sys
import zipfile
from fnmatch import fnmatch
from pathlib import Path

# The flags of a .pyc that is used without a look at its source (PEP 552).
_UNCHECKED = (1).to_bytes(4, "little")
# Tried for by modules that start-up loads, which manage without them.
_OPTIONAL = ("bz2.py", "lzma.py", "compression/", "ssl.py")
# Starting makes many objects and little garbage. The worker turns collecting on again.
_FIRST = b"import gc; gc.disable()"
_BARE = 2  # no docstrings or assertions, which is less to unpack


async def compile_base(stdlib: str, spare: str, micropip: str, wheel: str, *modules: str) -> None:
    """Rehearses the worker's start-up, and compiles the standard modules that it loads.

    The rest stay as source, which is smaller, and still there for a lazy import. Most of them move
    to the spare archive, because a start-up unpacks every file of the main one.
    """
    with zipfile.ZipFile(micropip) as archive:
        archive.extractall(site.getsitepackages()[0])
    importlib.invalidate_caches()
    await importlib.import_module("micropip").install(f"emfs:{Path(wheel).resolve()}", deps=False)
    for module in modules:
        importlib.import_module(module)
    origins = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    names = (origin.partition(".zip/")[2] for origin in origins)
    loaded = {name for name in names if not name.startswith(_OPTIONAL)}

    members = _read(stdlib)
    packages = {name.partition("/")[0] for name in loaded} - {"encodings"}
    unused = [n for n in members if n not in loaded and n.partition("/")[0] not in packages]
    _write(spare, {name: members.pop(name) for name in unused})
    for name in sorted(loaded & members.keys()):
        members[name + "c"] = _bytecode(name, members.pop(name), _BARE)
    members["sitecustomize.pyc"] = _bytecode("sitecustomize.py", _FIRST, _BARE)
    _write(stdlib, members)
    compile_wheel(micropip, optimize=_BARE)


def compile_wheel(wheel: str, *leaving_out: str, optimize: int = 0) -> None:
    """Bytecode takes the place of each source, since installing costs by the file."""
    members = _read(wheel)
    record = next(name for name in members if name.endswith(".dist-info/RECORD"))
    for pattern in leaving_out:
        members = {name: each for name, each in members.items() if not fnmatch(name, pattern)}
    compiled = {}
    for source in [name for name in members if name.endswith(".py")]:
        compiled[source + "c"] = _bytecode(source, members.pop(source), optimize)
    listed = members[record].decode().splitlines(keepends=True)
    members[record] = "".join(row for row in listed if row.partition(",")[0] in members).encode()
    for name, content in compiled.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        members[record] += f"{name},sha256={digest},{len(content)}\n".encode()
    _write(wheel, compiled | members)


def _bytecode(name: str, source: bytes, optimize: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def _read(path: str) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _write(path: str, members: dict[str, bytes]) -> None:
    """Leaves out the dates, so that the same sources give the same bytes."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
