import socket
import subprocess
import sys
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from web.build import files, server
from web.build.extras import Extra, gather
from web.build.paths import ROOT
from web.build.site import write_site
from web.build.tools import BuildError


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "CACHE", tmp_path / "cache")


def writer(text):
    return lambda folder: (folder / "out").write_text(text)


def test_a_step_runs_again_only_for_new_inputs():
    assert files.cached("step", [b"a", b"b"], writer("first")) == {"out": b"first"}
    assert files.cached("step", [b"a", b"b"], writer("second")) == {"out": b"first"}
    assert files.cached("step", [b"ab"], writer("third")) == {"out": b"third"}


def test_a_failed_step_leaves_nothing_in_the_cache():
    def fail(folder):
        writer("half")(folder)
        raise BuildError

    with pytest.raises(BuildError):
        files.cached("step", [], fail)
    assert files.cached("step", [], writer("whole")) == {"out": b"whole"}


def test_builds_that_run_at_once_agree():
    both_working = Barrier(2, timeout=30)

    def build(text):
        return files.cached("step", [], lambda folder: (writer(text)(folder), both_working.wait()))

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(build, ["one", "two"])
    assert first == second


def test_a_rebuild_removes_old_assets_and_nothing_else(tmp_path):
    folder = tmp_path / "site"
    write_site({"index.html": b"1", "assets/a/old.whl": b"1", "assets/kept.js": b"1"}, folder)
    (folder / "CNAME").write_bytes(b"mine")
    newer = {"index.html": b"2", "assets/b/new.whl": b"2", "assets/kept.js": b"1"}
    write_site(newer, folder)
    assert files.read_folder(folder) == newer | {"CNAME": b"mine"}
    assert not (folder / "assets" / "a").exists()


@pytest.mark.parametrize(
    ("table", "complaint"),
    [
        ([Extra("wheel", "unpinned")], "unpinned is not pinned"),
        ([Extra("page-data", "web/*.nothing")], "no file matches"),
        ([Extra("page-data", "README.md")] * 2, "two extra files are called README.md"),
        ([Extra("package-data", "nonogram/__init__.py", ["reed"])], "needed by reed"),
        ([Extra("package-data", "nonogram/__init__.py", ["read.nane"])], "no such key"),
    ],
)
def test_a_slip_in_the_table_of_extras_stops_the_build(table, complaint):
    with pytest.raises(BuildError, match=complaint):
        gather(table)


def test_the_server_prints_an_address_that_works(tmp_path):
    (tmp_path / "page.js").write_text("export {};")
    script = f"from web.build.server import serve; serve({str(tmp_path)!r}, 0)"
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stdout=subprocess.PIPE) as run:
        try:
            address = run.stdout.readline().split()[2].decode()
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(address + "page.js") as response:
                assert response.headers["Content-Type"] == "text/javascript"
        finally:
            run.terminate()


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server((server.LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(BuildError, match=f"cannot serve on port {port}"):
            server.serve(tmp_path, port)
