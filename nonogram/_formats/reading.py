"""Reads puzzles from a source in any format."""

import errno
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from os import PathLike
from typing import TYPE_CHECKING, BinaryIO, Literal, TypeAlias

from nonogram._errors import NonogramError
from nonogram._formats.decoding import decode, guessing, tidy
from nonogram._formats.document import Document, Note
from nonogram._formats.limits import (
    MAX_BYTES,
    MAX_CELLS,
    MAX_IMAGE_BYTES,
    MAX_PUZZLES,
    MEGABYTE,
    check_byte_count,
)
from nonogram._formats.table import TABLE, FormatName, load
from nonogram._formats.text_lines import narrow, text_line, with_plain_numbers, without_index

if TYPE_CHECKING:
    from nonogram._formats.workbook import Sheet

# Text in no format is source code, or else a layout that only guessing can name.
_Kind: TypeAlias = FormatName | Literal["code", "layout"]

_SAMPLE_LINES = 2000
_SAMPLE_WIDTH = 2000

# Few files come to these patterns, so they are compiled on first use.
_NESTED_LIST = (
    r"[\[({]\s*+[\[({|][\s\[\](){},]{0,200}+[\"']?[\d#.]|array2d ?\(|= ?\[[\d\s,]*+[;\"']"
    r"|= ?(\"{3}|'{3})|= ?\[\s*+\[\s*+\{"
)
_NAMING = r"(?m)^[^\n#\"]{0,80}[\w\]] *+(= *+\S|=\s*+\[|\(\s*+\[|:\s*+\[\s*+\[)"
_SIZE_IN_WORDS = "(?i)" + 2 * r"\s*+(width|height|rows|cols|columns)[ :=]++(\d{1,3})\b,?"

_IMAGES = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|P[2356]\s+[#\d]|BM....\0\0\0\0|II\*\0|MM\0\*"
    rb"|\0\0..ftyp(avi[fs]|hei[cxms]|hev[cx]|m[is]f1)",
    re.DOTALL,
)
_ZIP = b"PK\x03\x04"
_PACKED = re.compile(rb"\x1f\x8b|\xd0\xcf\x11\xe0")


def read(source: bytes | str, name: str = "", encoding: str | None = None) -> list[Document]:
    """Every puzzle in the source: at least one. The file's name only settles doubtful cases.

    Readings of a guessed layout are ranked by arithmetic alone: doors use `_judging.read_judged`.
    """
    return list(read_each(source, name, encoding))


def read_each(
    source: bytes | str, name: str = "", encoding: str | None = None
) -> Iterator[Document]:
    """Like `read`, for a caller that must pause between puzzles. A refusal may come late."""
    check_byte_count(len(source))
    count = cells = 0
    for document in _documents(source, name.rpartition(".")[2].lower(), encoding):
        count, cells = count + 1, cells + document.puzzle.width * document.puzzle.height
        if count > MAX_PUZZLES or cells > MAX_CELLS:
            raise NonogramError("puzzle-limit", puzzles=MAX_PUZZLES, cells=MAX_CELLS)
        yield document
    if not count:
        raise NonogramError("no-puzzle")


def read_file(path: str | PathLike[str]) -> bytes:
    """The content, without ever holding more than the limit."""
    try:
        with open(path, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
            return read_stream(file)
    except IsADirectoryError:
        raise NonogramError("is-a-folder") from None
    except OSError as error:
        absent = error.errno in (errno.ENOENT, errno.ENOTDIR, errno.ENAMETOOLONG, errno.EINVAL)
        raise NonogramError("no-such-file" if absent else "unreadable-file") from None


def read_stream(stream: BinaryIO) -> bytes:
    """As `read_file`. A photo has a higher limit than a puzzle's file."""
    content, limit = stream.read(MAX_BYTES + 1), MAX_BYTES
    if len(content) > limit and is_image(content):
        content, limit = content + stream.read(MAX_IMAGE_BYTES - MAX_BYTES), MAX_IMAGE_BYTES
    check_byte_count(len(content), limit)
    return content


def is_image(content: bytes) -> bool:
    """Going by its first bytes. A PBM does not count, as its pixels are a puzzle's cells."""
    return bool(_IMAGES.match(content))


def _documents(source: bytes | str, suffix: str, encoding: str | None) -> Iterator[Document]:
    if isinstance(source, str):
        yield from _documents_in_text(tidy(source), suffix)
    elif source.startswith(_ZIP):
        yield from _documents_in_workbook(source)
    elif _is_packed_bitmap(source):
        yield from _read_as("pbm", source.decode("latin-1"), suffix)
    else:
        text, guess = decode(source, encoding)
        notes = [Note("guessed-encoding", guess)] if guess else []
        with guessing(guess):
            yield from (each.noting(*notes) for each in _documents_in_text(tidy(text), suffix))


def _documents_in_workbook(content: bytes) -> list[Document]:
    """A sheet that holds no puzzle is left out, unless none does."""
    from nonogram._formats.workbook import sheets_in  # the page fetches its library only for this

    found: list[Document] = []
    refusals = {}
    for name, sheet in sheets_in(content).items():
        try:
            found += [sheet] if isinstance(sheet, Document) else _documents_in_sheet(sheet)
        except NonogramError as error:
            refusals[name] = error
    if refusals and not found:
        raise next(iter(refusals.values()))
    return [each.noting(*(Note("left-out", name) for name in refusals)) for each in found]


def _documents_in_sheet(sheet: "Sheet") -> list[Document]:
    """Colours on its numbers may be inks or decoration, so both readings are proposed."""
    plain = list(_documents_in_text(sheet.text, ""))
    with suppress(NonogramError):
        inked = list(_documents_in_text(sheet.inked, "")) if sheet.inked != sheet.text else []
        if len(inked) == len(plain):
            return list(map(sheet.with_inks, plain, inked))
    return plain


def _documents_in_text(text: str, suffix: str) -> Iterable[Document]:
    if not text.strip():
        raise NonogramError("empty-source")
    format = _detect(text)
    if format == "non" and (sized := _below_a_size_in_words(text)):
        with suppress(NonogramError):
            return list(_read_as(_detect(sized), sized, ""))
    return _read_as(format, text, suffix)


def _below_a_size_in_words(text: str) -> str | None:
    """With a bare size for `width 3` and `height 2`, where no heading or key follows them."""
    match = re.match(_SIZE_IN_WORDS, text) if len(text) < MEGABYTE // 2 else None
    if not match or re.search(r"[^\W\d_xX]{2}|[行列]", text[match.end() :]):
        return None
    is_width = [word.lower()[0] in "wc" for word in match.group(1, 3)]
    width, height = match.group(2, 4) if is_width[0] else match.group(4, 2)
    sized = f"{width} {height}" + "\n" * match[0].count("\n") + text[match.end() :]
    return sized if is_width[0] != is_width[1] else None


def _read_as(format: _Kind, text: str, suffix: str) -> Iterator[Document]:
    """By the format's own reader. If there is none, or it refuses, guessing has the last word."""
    count = 0
    if reader := TABLE[format].reader if format in TABLE else None:
        try:
            for document in load(reader)(text):
                count += 1
                yield document
            return
        except NonogramError:
            if format not in ("non", "json"):  # people bend these two
                raise
    from nonogram._formats.guess import shapes

    if format in ("non", "layout") and len(text) < 2 * MEGABYTE:  # JSON and code have parsers
        text = with_plain_numbers(without_index(text))
    guessed = shapes.read(format, text, suffix)
    if format == "non":  # a mosaic stays one, even with a tile that bends the rules
        guessed = load("non.with_layout")(text, guessed)
    yield from islice(guessed, count, None)


def _is_packed_bitmap(content: bytes) -> bool:
    """Whether the bytes are the one format that is not text. Other such files are refused."""
    if is_image(content):
        raise NonogramError("image-file")
    if content.startswith(b"%PDF-"):
        raise NonogramError("pdf-file")
    if _PACKED.match(content):
        raise NonogramError("binary-file")
    return bool(re.match(rb"P4\s+(#[^\n]*+\s+)*+\d+\s+(#[^\n]*+\s+)*+\d", content))


def _detect(text: str) -> _Kind:
    """Tells the formats apart by their content."""
    sample = text.lstrip("\n").split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES]
    lines = [text_line(n, narrow(part[:_SAMPLE_WIDTH])) for n, part in enumerate(sample, 1)]
    contents = [line.content.lower() for line in lines if line.content]
    start = text.lstrip()[:_SAMPLE_WIDTH]
    if re.match(r"(//.*+\s*+)*+(\{\s*[\"'}/]|\[\s*[\[{])", start):
        return "json"
    if re.match(r"p1\s++(#.*+\s++)*+\d+\s+\d", start, re.IGNORECASE):
        return "pbm"
    if "rows" not in contents and not start.startswith("<") and _is_code(text[:50_000]):
        return "code"
    for name, format in TABLE.items():
        if format.opening and any(map(re.compile(format.opening).match, contents)):
            return name
    if sum(content.startswith(":") for content in contents) >= 3:
        return "g"
    from nonogram._formats.guess.labelled import headings_in  # XML and JSON never need it

    labels = {label for label, _ in headings_in(lines).values()}
    if len(labels) == 2:
        return "non"
    for name, format in TABLE.items():
        if format.sign and any(map(re.compile(format.sign).search, contents)):
            return name
    if any(not label.doubt for label in labels):
        return "non"
    return "xml" if start.startswith("<") and not any(x.is_clue() for x in lines) else "layout"


def _is_code(text: str) -> bool:
    """Whether it has a nested list, and names a value or passes one on."""
    return bool(re.search(_NESTED_LIST, text) and re.search(_NAMING, text))
