import json
import subprocess
import sys

import pytest

from nonogram._cli.main import main
from nonogram._formats.document import Document
from nonogram._formats.limits import MAX_BYTES
from nonogram._formats.writing import write
from tests.formats.samples import BUOY, KEY, KEY_FILES, NON

KEY_ID = KEY_FILES["pattern.txt"]
KEY_LINK = "https://example.org/" + write(Document(KEY), "link").strip()


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "key.non").write_text(NON, encoding="utf-16")
    (tmp_path / "buoy.non").write_text(write(Document(BUOY), "non"))
    (tmp_path / "two.nonpack").write_text(f"{NON}====\n{NON}")
    (tmp_path / "bad.non").write_text(NON.replace("1 4", "1 !"))
    (tmp_path / "folder").mkdir()
    return lambda *words: (main(words), *capsys.readouterr())


@pytest.mark.parametrize("source", ["key.non", KEY_ID, KEY_FILES["puzzlink.txt"], KEY_LINK])
def test_every_kind_of_source(run, source):
    assert run("convert", source.strip(), "--to", "pattern") == (0, KEY_ID, "")


def test_standard_input():
    command = [sys.executable, "-m", "nonogram", "convert", "-", "--to", "pattern"]
    done = subprocess.run(command, input=NON.encode("utf-16"), capture_output=True, check=True)
    assert done.stdout.decode().strip() == KEY_ID.strip()


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("absent.non", "absent.non: there is no such file"),
        ("bad.non", 'bad.non: line 6: cannot read "1 !" as a clue'),
        ("two.nonpack", "it holds 2 puzzles"),
        ("buoy.non", "the nin format cannot hold a colour puzzle"),
        ("folder", "folder: th"),
        (KEY_LINK[:-9], "…: the link has been cut short"),
    ],
)
def test_a_refusal_is_one_line(run, source, message):
    status, printed, complaint = run("convert", source, "--to", "nin")
    assert (status, printed, complaint.count("\n")) == (2, "", 1)
    assert message in complaint


def test_a_file_over_the_limit(run, tmp_path):
    with (tmp_path / "large.non").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    assert "the limit is 16 MB" in run("convert", "large.non", "--to", "nin")[2]


def test_the_other_sources_are_still_solved(run):
    status, printed, complaint = run("solve", "bad.non", "two.nonpack", "--json")
    assert [json.loads(line)["verdict"] for line in printed.splitlines()] == ["unique"] * 2
    assert (status, complaint.count("\n")) == (2, 1)


def test_a_format_that_drops_given_cells_says_so(run):
    source = "2x2:1/1/1/1,Ad"
    assert run("convert", source, "--to", "pattern") == (0, f"{source}\n", "")
    status, printed, warning = run("convert", source, "--to", "nin")
    assert (status, printed) == (0, "2 2\n1\n1\n1\n1\n")
    assert "the nin format leaves out the given cells: use one of non, json" in warning


def test_a_guess_is_said_and_an_encoding_can_be_named(run, tmp_path):
    (tmp_path / "key.txt").write_text("Klíč\n" + KEY_FILES["key.nin"], encoding="cp1250")
    status, printed, note = run("convert", "key.txt", "--to", "json", "--encoding", "cp1250")
    assert (status, json.loads(printed)["title"]) == (0, "Klíč")
    assert "key.txt: the lists have no headings, so they were read with the rows first" in note


def test_several_puzzles_are_converted_as_a_set(run, tmp_path):
    pack = 'set "Harbour"\n' + "====\n".join(write(Document(p), "non") for p in (KEY, BUOY))
    (tmp_path / "set").write_text(pack)
    for format in ("link", "xml", "json", "non"):
        status, printed, complaint = run("convert", "set", "--to", format)
        assert (status, complaint) == (0, "")
        (tmp_path / "set").write_text(printed)
    assert printed == pack


SLOW_TO_IMPORT = {"dataclasses", "inspect", "multiprocessing", "numpy", "pathlib", "shutil"}


@pytest.mark.parametrize("format", ["non", "xml"])
def test_solving_a_file_imports_nothing_that_is_slow_and_needless(format):
    script = """
import sys
from nonogram.__main__ import run_process
before = set(sys.modules)
run_process()
print(*sys.modules.keys() - before)"""
    command = [sys.executable, "-c", script, "solve", "-", "--json"]
    output = subprocess.check_output(command, input=write(Document(KEY), format), text=True)
    answer, modules = output.splitlines()
    assert json.loads(answer)["verdict"] == "unique"
    assert "charset_normalizer" in modules.split()
    assert SLOW_TO_IMPORT.isdisjoint(modules.split())
