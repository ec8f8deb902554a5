"""Titles and names, kept on one line in the formats that are made of lines."""

import html
import re

from nonogram._formats.limits import MAX_ELEMENTS
from nonogram._model.puzzle import Puzzle


def credits_of(puzzle: Puzzle) -> dict[str, str]:
    """Those that the puzzle has."""
    texts = {"title": puzzle.title, "author": puzzle.author, "copyright": puzzle.copyright}
    return {key: text for key, text in texts.items() if text}


def quote(text: str) -> str:
    escaped = text.replace("&", "&amp;").replace('"', "&quot;")
    return '"' + "".join(c if c.isprintable() else f"&#{ord(c)};" for c in escaped) + '"'


def unquote(text: str) -> str:
    """Quotes are optional, and the text may hold HTML's entities."""
    text = text.strip().rstrip(",;") if text.rstrip(",; \t").endswith('"') else text.strip()
    if len(text) > 1 and text[0] == text[-1] == '"':
        text = text[1:-1]
    return re.sub(r"&#([0-9]{1,6});|&#?\w{1,32};", _character, text, count=MAX_ELEMENTS)


def _character(entity: re.Match[str]) -> str:
    # HTML drops most control characters, which `quote` must be able to bring back.
    return chr(int(entity[1])) if entity[1] and int(entity[1]) < 32 else html.unescape(entity[0])
