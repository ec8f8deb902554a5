"""Tells the formats apart by their content. A file's suffix only settles what content cannot."""

import re
from collections.abc import Sequence

from nonogram._errors import NonogramError
from nonogram._formats.headings import heading_axis
from nonogram._formats.text_lines import TextLine, narrow, split_title, text_line

_SAMPLE_LINES = 2000
_SAMPLE_WIDTH = 2000

# The first of these that some line starts with decides. A title could hold any of the later ones.
_OPENINGS = (
    ("freenono", r"(<\?xml.*)?<(freenono|nonograms?)\b"),
    ("webpbn", r"<(\?xml|!doctype|(\w+:)?puzzle(set)?\b)"),
    ("gnonograms", r"\[ ?dim[a-z ]*\]$"),
    ("olsak", r":( ?(rows|columns|end)\b.*|[ -]*)$|#(d|t|declaration.*|triddlers?)$"),
    ("non", r"(width|height)[\s:=,;\"]+\d+$"),
)
_ANYWHERE = (
    ("tournament", r"^\$ ?\d+$"),
    ("link", r"#/(play|print|enter)/|%23(/|%2f)(play|print|enter)"),
    ("puzzlink", r"\?[a-z_]+/([a-z]:?/)*\d+/\d+"),
    ("pattern", r"\d ?[x×] ?\d+ ?((:|%3a)[\d. ]*(/|%2f)|(#|%23)\w)"),
)
_IMAGES = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|P[2356]\s+[#\d]", re.DOTALL)
_PACKED = re.compile(rb"PK\x03\x04|%PDF-|\x1f\x8b|\xd0\xcf\x11\xe0")


def is_packed_bitmap(content: bytes) -> bool:
    """Whether the bytes are the one format that is not text. Other such files are refused."""
    if _IMAGES.match(content):
        raise NonogramError("image-file")
    if _PACKED.match(content):
        raise NonogramError("binary-file")
    return bool(re.match(rb"P4\s+(#[^\n]*+\s+)*+\d+\s+(#[^\n]*+\s+)*+\d", content))


def detect(text: str, suffix: str) -> str:
    """The name of the module that reads the text."""
    sample = text.lstrip("\n").split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES]
    lines = [text_line(n, narrow(part[:_SAMPLE_WIDTH])) for n, part in enumerate(sample, 1)]
    contents = [line.content.lower() for line in lines if line.content]
    start = text.lstrip()[:_SAMPLE_WIDTH]
    if re.match(r"(//.*+\s*+)*+(\{\s*[\"'}/]|\[\s*[\[{])", start):
        return "clue_json"
    if re.match(r"p1\s++(#.*+\s++)*+\d+\s+\d", start, re.IGNORECASE):
        return "pbm"
    for module, opening in _OPENINGS:
        if any(map(re.compile(opening).match, contents)):
            return module
    if sum(content.startswith(":") for content in contents) >= 3:
        return "olsak"
    headings = set(map(heading_axis, contents)) - {None}
    if len(headings) == 2:
        return "non"
    for module, sign in _ANYWHERE:
        if any(map(re.compile(sign).search, contents)):
            return module
    if headings:
        return "non"
    return _detect_numbers(lines, suffix) or ("webpbn" if start.startswith("<") else "text_art")


def _detect_numbers(lines: Sequence[TextLine], suffix: str) -> str | None:
    """The formats that are only numbers differ in their shape."""
    data = [line for line in split_title(lines)[1] if line.content and not line.is_comment()]
    if not data:
        return None
    size = data[0].numbers()
    if len(size) == 1 and len(data) > 1:
        size += data[1].numbers()
    rules = [line.content for line in data if line.is_rule()]
    has_size = len(size) == 2 and not re.match(r"\s*[,;\t]", data[0].text.lstrip('"'))
    if rules:
        is_mk = has_size and (rules[0] == "#" or suffix in ("mk", "cwd"))
        return "mk" if is_mk else "stacked_columns"
    counts_agree = has_size and len(data) - sum(size) in (1, 2)
    if not counts_agree and _are_bits(data):
        return "text_art"
    if has_size or counts_agree:
        height_first = suffix in ("mk", "cwd") or (suffix != "nin" and len(data[0].numbers()) == 1)
        return "mk" if height_first else "nin"
    if any(re.search(r"^[^\d]*[,;\t|]\W*\d", line.text) for line in data[:1]):
        return "paper_layout"
    if len(data) > 1 and all(line.is_clue() for line in data):
        raise NonogramError("unlabelled")
    return "paper_layout" if sum(bool(re.search("[,;\t]", x.text)) for x in data) > 2 else None


def _are_bits(data: Sequence[TextLine]) -> bool:
    """Whether the lines are a picture in 0 and 1."""
    rows = [re.sub(r"[\s,;\"]", "", line.content) for line in data]
    return len(rows[0]) > 1 and all(len(r) == len(rows[0]) and not r.strip("01") for r in rows)
