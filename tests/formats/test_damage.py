"""However a file is damaged, it gives a puzzle or one clear line, and no other exception."""

import random

import pytest

from nonogram._errors import NonogramError
from nonogram._formats.document import Document
from nonogram._formats.reading import read
from nonogram._formats.writing import FORMATS, write
from tests.formats.samples import BUOY, BUOY_PICTURE, KEY, KEY_FILES, KEY_P4, clues

FULL = Document(BUOY._replace(title="Bouée"), ((1, 2, 7), (7, 6, 4)), BUOY_PICTURE)
FILES = {
    **{name: text.encode() for name, text in KEY_FILES.items()},
    **{f"buoy.{to}": write(FULL, to).encode() for to in ("non", "xml", "g", "json", "link")},
    "packed.pbm": KEY_P4,
    "question.txt": b"$1\n" + b"1\n" * 50,
}
SCRAPS = [
    *(bytes([byte]) for byte in b'\0\xff\n\n\t ,;:#$"<>[]{}/\\|?.-0019ax'),
    *(text.encode() for text in ("²", "٣", "①", "行", "9" * 5000, "====\n", "#####\n", "&#0;")),
]


def mutate(content, chance):
    for _ in range(chance.randint(1, 4)):
        lines = content.splitlines(keepends=True) or [b""]
        at, line = chance.randint(0, len(content)), chance.randrange(len(lines))
        foreign = chance.choice(chance.choice(list(FILES.values())).splitlines(keepends=True))
        content = chance.choice(
            [
                content[:at] + chance.choice(SCRAPS) + content[at + chance.randint(0, 1) :],
                content[:at] + content[at + chance.randint(1, 20) :],
                content[:at] + content[at : at + 2] * chance.choice([3, 200]) + content[at:],
                b"".join(lines[:line] + lines[line + chance.randint(1, 4) :]),
                b"".join([*lines[:line], chance.choice([foreign, *lines]), *lines[line:]]),
            ]
        )
    return content


def read_or_refuse(content, name):
    try:
        return read(content, name)
    except NonogramError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 250
        return []


@pytest.mark.parametrize("name", FILES)
def test_a_mutated_file(name):
    chance = random.Random(name)
    for _ in range(200):
        for document in read_or_refuse(mutate(FILES[name], chance), chance.choice([name, ""])):
            assert read(write(document, "link"))[0].puzzle == document.puzzle
            try:
                write(document, chance.choice(FORMATS)).encode()
            except NonogramError as error:
                assert error.code.startswith("cannot-hold")


@pytest.mark.parametrize("name", FILES)
def test_a_file_cut_anywhere(name):
    for length in range(len(FILES[name])):
        read_or_refuse(FILES[name][:length], name)


@pytest.mark.parametrize("name", [name for name in KEY_FILES if name.startswith("key.")])
def test_a_cut_file_that_states_its_size_or_its_end_never_gives_another_puzzle(name):
    for length in range(len(FILES[name])):
        for document in read_or_refuse(FILES[name][:length], name):
            assert clues(document.puzzle) == clues(KEY), FILES[name][:length]
