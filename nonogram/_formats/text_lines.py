"""Numbered lines of text, and the clues, headings and titles on them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from nonogram._errors import NonogramError, Unit, placed
from nonogram._formats.limits import MAX_ELEMENTS, MAX_TEXT_LINES
from nonogram._formats.raw_puzzle import NamedClue
from nonogram._model.limits import MAX_SIDE
from nonogram._model.notation import split_clue

_LOOKED_AT = 30_000  # characters of a line: more than any clue has
_PADDING = " \t,;|\"'\u3000\xa0"  # a spreadsheet saves an empty row as its separators
_CLUE = re.compile(r"[\W_]*+(?:\d++[a-zA-Z]?(?:[\W_]++|$))++")
_RULE = re.compile(r"#[#,;\t ]*+|(:?[-=*_~]{3}|:?-+:? ?\| ?:?-)[-=*_~,;:|\t ]*+")
# A spreadsheet may write 2 as 2.0. No block has length 0, so that is not two numbers.
_DECIMALS = re.compile(r"(?<=\d)\.0++(?!\d)")
_SPELT_OTHERWISE = re.compile(r"(?m)^(?=.*?(?:[.,+]0|[.．]０|[eE]-0|T[Rr]|F[Aa])).{1,9999}+$")
_ZERO_DECIMALS = re.compile(  # a comma is a decimal one only where something else parts the fields
    r'(?m)(?<![^\s,;"|])(\d{1,3})[.．][0０]++(?![^\s,;"|])'
    r'|(?:(?<=[;\t"])|^(?=\d++,0++[;\t]))(\d{1,3}),0++(?![^;\t"\n])'
)
_EXPONENT = re.compile(r"(?<![\w.])(?:\d(?:\.\d{1,20})?[eE]\+0[0-2]|0[eE]-0\d)(?![\w.])")
_CHECKBOX = re.compile(r"(?<![^,;\t\n])(?:TRUE|True|FALSE|False)(?![^,;\t\n])")
_MARKUP = re.compile(r"`(\d[\d ,]{0,999}+)`|(?<=\d)<br ?/?>(?=\d)")
_COLUMN_INDEX = re.compile(r"([,;\t])(?:0.1.2|1.2.3|A.B.C)(?:\1\w{1,3})*+\n")
# Only these, because normalising everything can make a text eighteen times longer.
_WIDE = (0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000, *range(0xFF01, 0xFFEF))
_NARROW = {code: unicodedata.normalize("NFKC", chr(code)) for code in _WIDE}


class TextLine(NamedTuple):
    number: int  # from 1
    text: str
    content: str  # the text in ordinary characters, without the padding around it
    unit: Unit = "line"  # what the number counts: JSON has rows and columns

    def is_clue(self) -> bool:
        """Whether the line is numbers rather than words. It may still be malformed."""
        return bool(_CLUE.fullmatch(self.content[:_LOOKED_AT]))

    def is_comment(self) -> bool:
        return self.content.startswith(("#", "//")) and not self.is_rule()

    def is_rule(self) -> bool:
        """Whether the line is a separator, such as `#` or `-----`."""
        return bool(_RULE.fullmatch(self.content))

    def clue(self) -> NamedClue:
        with placed(self.unit, self.number):
            return split_clue(_DECIMALS.sub("", self.content))

    def numbers(self) -> list[int]:
        """The line's numbers, if it holds nothing but one or two of them."""
        match = re.fullmatch(r"([0-9]{1,18})(?:[\s,;|\"]+([0-9]{1,18}))?", self.content)
        return [int(number) for number in match.groups() if number] if match else []

    def refuse(self, code: str, **parameters: int | str) -> NonogramError:
        return NonogramError(code, {"unit": self.unit, "number": self.number}, **parameters)

    def holding(self, clue: str) -> "TextLine":
        """A clue that was found at this place. An empty one is 0, so as not to pass for spacing."""
        return text_line(self.number, clue.strip() or "0", self.unit)


def narrow(text: str) -> str:
    """With ordinary characters for full-width ones and for special spaces."""
    return text if text.isascii() else text.translate(_NARROW)


def with_plain_numbers(text: str) -> str:
    """In place of `2.0`, `2,0`, NumPy's `1.2e+01`, a checkbox's `TRUE` and Markdown's markup."""
    text = _MARKUP.sub(lambda match: match[1] or " ", text, MAX_ELEMENTS)
    return _SPELT_OTHERWISE.sub(lambda line: _plain_numbers(line[0]), text, 4 * MAX_SIDE)


def _plain_numbers(line: str) -> str:
    """A title such as "Cat 2.0" stays as it is."""
    plain = _ZERO_DECIMALS.sub(lambda number: number[1] or number[2], line)
    plain = _EXPONENT.sub(lambda number: f"{float(number[0]):g}", plain)
    plain = _CHECKBOX.sub(lambda word: str(int(word[0][0] == "T")), plain)
    return line if re.search(r"[^\W\d_]{2}", plain) or line.isalpha() else plain


def text_line(number: int, text: str, unit: Unit = "line") -> TextLine:
    return TextLine(number, text, narrow(text).strip().strip(_PADDING), unit)


def split_lines(text: str) -> list[TextLine]:
    return list(each_line(text))


def each_line(text: str) -> Iterator[TextLine]:
    if text.count("\n") > MAX_TEXT_LINES:
        raise NonogramError("too-many-lines", limit=MAX_TEXT_LINES)
    parts = text.removesuffix("\n").split("\n")
    return (text_line(number, part) for number, part in enumerate(parts, 1))


def without_markdown(lines: list[TextLine]) -> list[TextLine]:
    """A Markdown table's cells parted by tabs, without its rule or a blank header."""
    rules = [at for at, line in enumerate(lines) if line.is_rule() and "|" in line.content]
    if len(rules) != 1 or not (at := rules[0]):
        return lines
    kept = lines[: at if lines[at - 1].content else at - 1] + lines[at + 1 :]
    inside = (re.sub(r"^ *\|(.*)\| *$", r"\1", line.text).replace("|", "\t") for line in kept)
    return [text_line(line.number, text) for line, text in zip(kept, inside, strict=True)]


def without_index(text: str) -> str:
    """A table without the row and the column that only number its cells, as pandas saves them."""
    if not (match := _COLUMN_INDEX.match(text)):
        return text
    lines = text[match.end() :].rstrip("\n").split("\n", MAX_SIDE)
    numbers, _, rows = zip(*(line.partition(match[1]) for line in lines), strict=True)
    first = int(numbers[0] != "0")
    is_counted = all(number == str(at) for at, number in enumerate(numbers, first))
    has_cells = any(row.strip(_PADDING) for row in rows)  # or else the numbers are a puzzle's clues
    return "\n".join(["", *rows]) if is_counted and has_cells else text


def split_top(text: str) -> tuple[list[TextLine], list[TextLine]]:
    """The lines of words above the numbers, and the lines from the numbers on."""
    lines = without_markdown(split_lines(text))
    start = next((i for i, line in enumerate(lines) if _starts_data(line)), len(lines))
    return lines[:start], lines[start:]


def _starts_data(line: TextLine) -> bool:
    """Not a title, a date or a size such as `10x8`. A row with one bad cell is data."""
    is_row = len(re.findall(r"(?<![^,;\t])[\d.]++(?![^,;\t])", line.content[:999])) > 2
    is_words = re.search(r"[^\W\d]{2}|\d{4}[-/.]|[-/.]\d{4}|^\d+ ?[x×] ?\d+$", line.content)
    has_clue = re.search(r"[0-9]|^[\[(]?-?[\])]$|^-( -)?$", line.content[:_LOOKED_AT])  # if empty
    return not line.is_comment() and bool(is_row or (has_clue and not is_words))


def title_in(lines: Sequence[TextLine]) -> str:
    words = (line for line in lines if line.content and not line.is_rule())
    titles = (line.text.strip(_PADDING).lstrip("# ") for line in words)
    return next((title for title in titles if not title.lower().startswith("sep=")), "")


def trimmed(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """Without the blank lines at either end."""
    written = [index for index, line in enumerate(lines) if line.content]
    return lines[written[0] : written[-1] + 1] if written else []


def counted_clues(
    lines: Sequence[TextLine], kind: Literal["row", "column", "clue"], expected: int
) -> list[NamedClue]:
    """A list of clues, where the size tells whether a blank line is an empty clue or spacing."""
    return [line.clue() for line in counted_lines(lines, kind, expected)]


def counted_lines(
    lines: Sequence[TextLine], kind: Literal["row", "column", "clue"], expected: int
) -> Sequence[TextLine]:
    written = [line for line in lines if line.content]
    if len(written) == expected:
        return written
    uses_zero = any(line.content == "0" for line in written)  # then its blanks are only spacing
    if uses_zero or not len(written) < expected <= len(lines):
        for line in written[:expected]:
            line.clue()  # a line that is no clue explains more than the count does
        error = NonogramError(f"{kind}-count", found=len(written), expected=expected)
        raise error.at("line", lines[0].number) if lines and lines[0].unit == "line" else error
    if any(line.content for line in lines[expected:]):
        if len(trimmed(lines)) != expected:
            raise unclear_blank(lines)
        lines = trimmed(lines)
    return lines[:expected]


def without_hidden(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """The same lines of clues, for a format that has no `?` and no `*`."""
    for line in lines:
        if re.search(r"(^|[\s,;])[?*]", line.content):
            raise line.refuse("cannot-be-hidden", text=line.content)
    return lines


def unclear_blank(lines: Sequence[TextLine]) -> NonogramError:
    return next(line for line in lines if not line.content).refuse("unclear-blank")


def quote(text: str) -> str:
    """Keeps a title or a name on one line."""
    escaped = text.replace("&", "&amp;").replace('"', "&quot;")
    return '"' + "".join(c if c.isprintable() else f"&#{ord(c)};" for c in escaped) + '"'


def unquote(text: str) -> str:
    """Quotes are optional, and the text may hold HTML's entities."""
    text = text.strip().rstrip(",;") if text.rstrip(",; \t").endswith('"') else text.strip()
    if len(text) > 1 and text[0] == text[-1] == '"':
        text = text[1:-1]
    return re.sub(r"&#([0-9]{1,6});|&#?\w{1,32};", _character, text, count=MAX_ELEMENTS)


def _character(entity: re.Match[str]) -> str:
    import html  # slow to import, and few titles have an entity

    # HTML drops most control characters, which `quote` must be able to bring back.
    return chr(int(entity[1])) if entity[1] and int(entity[1]) < 32 else html.unescape(entity[0])
