"""The words that people put above a list of clues, or use as its key."""

import re
from typing import NamedTuple

from nonogram._model.grid import Axis

_ROW = "rows?|zeilen?|reihen?|lignes?|filas?|righe|linhas?|rijen|wiersze|строки|ряды|行|행"
_COLUMN = "columns?|cols?|spalten?|colonnes?|columnas?|colunas?|kolommen|kolumny|столбцы|列|열"
# By falling certainty. To some "horizontal" means the rows, and to others the clues along the top.
PLAIN_WORD, PLACE, DIRECTION = range(3)
_WORDS = [
    re.compile(f"(?P<row>{row})|{column}")
    for row, column in (
        (_ROW, _COLUMN),
        ("across|left|side|lines|r", "down|top|upper|c"),
        ("hori?z?|horizontal(e?s?|ly)|h|横|ヨコ|가로", "vert?|verti[ck]al(e?s?|ly)|v|縦|タテ|세로"),
    )
]
_FILLER = re.compile(
    r"(clue|hint|rule|constraint|restriction|number|num|block|run|group|segment|count|sum|value"
    r"|length|size|spec|def|definition|description|header|key|label|tip|sequence|pattern|list"
    r"|array|hinweise)s?|data|info|the|for|of|each|per|by|puzzle|nonogram|の?(手がかり|ヒント|数字)"
)
_WORD = re.compile(r"[行列横縦]|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_]+")
_DIRECTIONS = re.compile(r"\([^()\d]*\)|(from )?(left|top) to (right|bottom)", re.IGNORECASE)
_LONGEST = 60


class Label(NamedTuple):
    doubt: int  # PLAIN_WORD, PLACE or DIRECTION
    axis: Axis


def label_of(text: str, *, is_key: bool = False) -> Label | None:
    """The side that the words name. A key may have any words beside that one, a heading few."""
    if len(text) > _LONGEST:
        return None
    words = _WORD.findall(_DIRECTIONS.sub("", text)) or _WORD.findall(text)
    words = [re.sub("(?<=...)(clue|hint)s?$", "", word.lower()) for word in words]
    words = [word for word in words if not _FILLER.fullmatch(word)]
    labels = sorted(
        Label(doubt, "row" if match["row"] else "column")
        for word in words
        for doubt, pattern in enumerate(_WORDS)
        if (match := pattern.fullmatch(word))
    )
    if not labels or (len(labels) < len(words) and not is_key):
        return None
    surest = {label for label in labels if label.doubt == labels[0].doubt}
    return labels[0] if len(surest) == 1 else None
