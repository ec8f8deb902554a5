"""The words that people put above a list of clues."""

import re

from nonogram._model.grid import Axis

_HEADING = re.compile(
    r"[#*\[(【 ]{0,4}"
    r"(?:(?P<row>rows?|horizontal|across|行|横|ヨコ)|columns?|cols?|vertical|down|列|縦|タテ)"
    r"(?:[ _]?(?:clues?|hints?)|の?(?:手がかり|ヒント|数字))?"
    r"[*\])】:= ]{0,4}",
    re.IGNORECASE,
)


def heading_axis(content: str) -> Axis | None:
    """Which side the line opens, if it is a heading."""
    match = _HEADING.fullmatch(content)
    return match and ("row" if match["row"] else "column")
