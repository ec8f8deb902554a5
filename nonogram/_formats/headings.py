"""The words that people put above a list of clues.

"Horizontal" and "across" are not among them: some mean the rows, and some the clues along the top.
"""

import re

from nonogram._model.grid import Axis

_HEADING = re.compile(
    r"[#*\[(【 ]{0,4}"
    r"(?:(?P<row>rows?|行)|columns?|cols?|列)"
    r"(?:[ _]?(?:clues?|hints?)|の?(?:手がかり|ヒント|数字))?"
    r"[*\])】:= ]{0,4}",
    re.IGNORECASE,
)


def heading_axis(content: str) -> Axis | None:
    """Which side the line opens, if it is a heading."""
    if not (match := _HEADING.fullmatch(content)):
        return None
    return "row" if match["row"] else "column"
