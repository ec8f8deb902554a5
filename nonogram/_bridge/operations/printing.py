"""Puzzles on paper."""

from collections.abc import Sequence
from typing import TypedDict

from nonogram._booklet.booklet import Booklet, Maker
from nonogram._booklet.contents import BookletWishes, Contents, Entry
from nonogram._booklet.solve_and_grade import Study, solve_and_grade
from nonogram._booklet.words import ENGLISH, BookletWords
from nonogram._bridge.operations import Report
from nonogram._model.data import CellsData, PuzzleData, cells_from_data, puzzle_from_data
from nonogram._task import Task


class StudyRequest(TypedDict):
    puzzle: PuzzleData
    picture: CellsData | None  # its maker's answer
    effort: bool


def run_study(request: StudyRequest) -> Task[Study]:
    """A puzzle's answer and its effort, as far as a fixed amount of work finds them."""
    known = cells_from_data(request["picture"]) if request["picture"] else None
    return solve_and_grade(puzzle_from_data(request["puzzle"]), known, request["effort"])


class BookletEntry(TypedDict):
    puzzle: PuzzleData
    colours: Sequence[str]
    study: Study | None
    marks: CellsData | None


class BookletRequest(TypedDict):
    title: str
    entries: Sequence[BookletEntry]  # at least one
    site: str  # for the QR codes, or empty
    wishes: BookletWishes
    words: BookletWords | None  # None for English


def run_booklet(request: BookletRequest, report: Report[float]) -> Task[Booklet]:
    """Lays out the sheets. Its progress runs from 0 to 1."""
    entries = []
    for each in request["entries"]:
        marks = cells_from_data(each["marks"]) if each["marks"] else None
        puzzle = puzzle_from_data(each["puzzle"])
        entries.append(Entry(puzzle, each["colours"], each["study"], marks))
        yield puzzle.width + puzzle.height
    words = request["words"] or ENGLISH
    maker = Maker(Contents(request["title"], entries, request["site"], request["wishes"], words))
    report(lambda: maker.fraction)
    return (yield from maker.make())
