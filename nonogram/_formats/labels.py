"""The words that people put above a list of clues, or use as its key."""

import re
from typing import NamedTuple

from nonogram._formats.raw_puzzle import NamedClue
from nonogram._model.grid import Axis

# By falling certainty. To some "horizontal" means the rows, and to others the clues along the top.
PLAIN_WORD, PLACE, DIRECTION = range(3)


class Label(NamedTuple):
    doubt: int  # PLAIN_WORD, PLACE or DIRECTION
    axis: Axis


ROWS = Label(PLAIN_WORD, "row")
_NAMES = {
    Label(PLAIN_WORD, "row"): "row rows zeile zeilen reihe reihen ligne lignes fila filas righe"
    " linha linhas rijen wiersze строки ряды 行 행",
    Label(PLAIN_WORD, "column"): "column columns col cols spalte spalten colonne colonnes columna"
    " columnas coluna colunas kolommen kolumny столбцы 列 열",
    Label(PLACE, "row"): "across left side lines r",
    Label(PLACE, "column"): "down top upper c",
    Label(DIRECTION, "row"): "h hor hori horz horiz horizontal horizontals horizontale horizontales"
    " horizontally 横 ヨコ 가로",
    Label(DIRECTION, "column"): "v ver vert vertical verticals verticale verticales vertically"
    " vertikal vertikals vertikale vertikales vertikally 縦 タテ 세로",
}
_LABELS = {word: label for label, words in _NAMES.items() for word in words.split()}
_NOUNS = (
    "clue hint rule constraint restriction number num block run group segment count sum value"
    " length size spec def definition description header key label tip sequence pattern list"
    " array hinweise"
)
_OTHER_FILLER = (
    "no nr id index data info the for of each per by puzzle nonogram"
    " 手がかり ヒント 数字 の手がかり のヒント の数字 目 提示 线索 힌트"
)
_FILLER = {*_OTHER_FILLER.split(), *(noun + end for noun in _NOUNS.split() for end in ("", "s"))}
_WORD = re.compile(r"行|列|横|縦|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_]+")
_DIRECTIONS = re.compile(
    r"(?i)\([^()\d]*\)|(from )?(left|top|right|bottom) to \w+|\b(across|along|down|on|at) the\b"
)
_BACKWARDS: dict[Axis, str] = {
    "row": "(?i)bottom.(to|up)|from (the )?bottom",
    "column": "(?i)right.to.left|from (the )?right",
}
_LONGEST = 60


def label_of(text: str, *, is_key: bool = False) -> Label | None:
    """The side that the words name. A key may have any words beside that one, a heading few."""
    if len(text) > _LONGEST:
        return None
    words = _WORD.findall(_DIRECTIONS.sub("", text)) or _WORD.findall(text)
    words = [re.sub("(?<=...)(clue|hint)s?$", "", word.lower()) for word in words]
    words = [word for word in words if word not in _FILLER]
    labels = sorted(_LABELS[word] for word in words if word in _LABELS)
    if not labels or (len(labels) < len(words) and not is_key):
        return None
    surest = {label for label in labels if label.doubt == labels[0].doubt}
    return labels[0] if len(surest) == 1 else None


def in_usual_order(clues: list[NamedClue], axis: Axis, heading: str) -> list[NamedClue]:
    """From the top and from the left, where the heading says that they run the other way."""
    backwards = {each for each, words in _BACKWARDS.items() if re.search(words, heading)}
    clues = [clue[::-1] for clue in clues] if backwards - {axis} else clues
    return clues[::-1] if axis in backwards else clues
