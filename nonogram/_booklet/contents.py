"""What goes into a booklet."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypedDict

from nonogram._booklet.solve_and_grade import Study
from nonogram._booklet.words import BookletWords
from nonogram._model.grid import Grid
from nonogram._model.puzzle import Puzzle

# As elements of their own, more would take a browser too long to lay out, or too much memory.
_MOST_NUMBERS_IN_A_PUZZLE, _MOST_NUMBERS = 2_000, 10_000


class BookletWishes(TypedDict):
    per_page: Literal[1, 2, 4, 6]
    cover: bool
    titles: bool  # with the puzzles. The answers always have them
    effort: bool
    name_lines: bool
    answers: bool
    split: bool  # spreads a puzzle over several pages, where one would make its cells small


class Entry(NamedTuple):
    puzzle: Puzzle
    colours: Sequence[str]  # each ink's everyday name, for a sheet that is printed in grey
    study: Study | None = None  # needed for the answers and for effort
    marks: Grid | None = None


class Contents(NamedTuple):
    title: str
    entries: Sequence[Entry]
    site: str  # where the QR codes lead. Without it there are none
    wishes: BookletWishes
    words: BookletWords

    @property
    def is_lone(self) -> bool:
        """One puzzle has no number, and its answer has a page to itself."""
        return len(self.entries) == 1

    def is_crowded(self) -> bool:
        counts = [sum(map(len, (*e.puzzle.rows, *e.puzzle.columns))) for e in self.entries]
        return max(counts) > _MOST_NUMBERS_IN_A_PUZZLE or sum(counts) > _MOST_NUMBERS

    def size_of(self, index: int) -> str:
        puzzle = self.entries[index].puzzle
        return self.words["size"].format(width=puzzle.width, height=puzzle.height)

    def name_of(self, index: int, titled: bool) -> str:
        title = " ".join(self.entries[index].puzzle.title.split()) if titled else ""
        if self.is_lone:
            return title or self.words["untitled"].format(size=self.size_of(index))
        return self.words["titled" if title else "numbered"].format(number=index + 1, title=title)

    def sentences(self, *sentences: str) -> str:
        return self.words["space"].join(filter(None, sentences))
