"""Every format: its reader and writer, how it is recognised, and what it can hold."""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from nonogram._formats.document import Document

WrittenFormat: TypeAlias = Literal[
    "non", "xml", "g", "nin", "mk", "json", "pattern", "puzzlink", "link", "svg"
]
FormatName: TypeAlias = Literal[
    WrittenFormat, "freenono", "gno", "tournament", "pbm", "text-art", "paper-layout", "stacked"
]

# What a format may leave out of a document, with a warning.
Droppable: TypeAlias = Literal["givens"]


class Format(NamedTuple):
    """The reader and the writer are fetched by a call, so that only those in use are imported."""

    reader: Callable[[], Callable[[str], Iterator[Document]]] | None = None
    writer: Callable[[], Callable[[Document], str]] | None = None
    holds: tuple[Droppable | Literal["colour"], ...] = ()  # when it is written
    suffix: str = ""  # of a written file, where that is not the format's name
    opening: str = ""  # a pattern that one of its lines starts with, in lower case
    sign: str = ""  # a pattern anywhere in a line: weaker evidence, since a title could hold it


class _Modules:
    """The modules of this folder, known to the type checker and imported on first use."""

    if TYPE_CHECKING:
        from nonogram._formats import (
            clue_json,
            clue_lists,
            freenono,
            gnonograms,
            link,
            non,
            olsak,
            pattern,
            pbm,
            puzzlink,
            spreadsheet,
            svg,
            text_art,
            webpbn,
        )
    else:

        def __getattr__(self, name):
            return import_module(f"{__package__}.{name}")


_load = _Modules()

# Openings are tried in this order, and then signs.
TABLE: dict[FormatName, Format] = {
    "freenono": Format(lambda: _load.freenono.read, opening=r"(<\?xml.*)?<(freenono|nonograms?)\b"),
    "xml": Format(
        lambda: _load.webpbn.read,
        lambda: _load.webpbn.write,
        holds=("colour",),
        opening=r"<(\?xml|!doctype|(\w+:)?puzzle(set)?\b)",
    ),
    "gno": Format(lambda: _load.gnonograms.read, opening=r"\[ ?dim[a-z ]*\]$"),
    "g": Format(
        lambda: _load.olsak.read,
        lambda: _load.olsak.write,
        holds=("colour",),
        opening=r":( ?(rows|columns|end)\b.*|[ -]*)$|#(d|t|declaration.*|triddlers?)$",
    ),
    "non": Format(
        lambda: _load.non.read,
        lambda: _load.non.write,
        holds=("colour", "givens"),
        opening=r"(width|height)[\s:=,;\"]+\d+$",
    ),
    "tournament": Format(lambda: _load.clue_lists.read_tournament, sign=r"^\$ ?\d+$"),
    "link": Format(
        lambda: _load.link.read,
        lambda: _load.link.write,
        holds=("colour", "givens"),
        suffix="txt",
        sign=r"#/(play|print|enter)/|%23(/|%2f)(play|print|enter)",
    ),
    "puzzlink": Format(
        lambda: _load.puzzlink.read,
        lambda: _load.puzzlink.write,
        suffix="txt",
        sign=r"\?[a-z_]+/([a-z]:?/)*\d+/\d+",
    ),
    "pattern": Format(
        lambda: _load.pattern.read,
        lambda: _load.pattern.write,
        holds=("givens",),
        suffix="txt",
        sign=r"\d ?[x×] ?\d+ ?((:|%3a)[\d. ]*(/|%2f)|(#|%23)\w)",
    ),
    # These are recognised by their shape.
    "json": Format(
        lambda: _load.clue_json.read, lambda: _load.clue_json.write, holds=("colour", "givens")
    ),
    "nin": Format(lambda: _load.clue_lists.read_nin, lambda: _load.clue_lists.write_nin),
    "mk": Format(lambda: _load.clue_lists.read_mk, lambda: _load.clue_lists.write_mk),
    "pbm": Format(lambda: _load.pbm.read),
    "text-art": Format(lambda: _load.text_art.read),
    "paper-layout": Format(lambda: _load.spreadsheet.read_paper_layout),
    "stacked": Format(lambda: _load.spreadsheet.read_stacked_columns),
    "svg": Format(writer=lambda: _load.svg.write, holds=("colour", "givens")),
}
