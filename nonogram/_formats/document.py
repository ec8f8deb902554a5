"""What a file or a link holds."""

from dataclasses import dataclass

from nonogram._model.grid import Grid, Picture
from nonogram._model.puzzle import Puzzle


@dataclass(frozen=True)
class Document:
    puzzle: Puzzle
    marks: Grid | None = None  # a saved position
    picture: Picture | None = None  # a solution, though perhaps not the only one
