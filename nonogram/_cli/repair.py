"""`nonogram repair`: the nearest puzzle found that has one solution."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from nonogram._cli.sources import Refusals, read_one
from nonogram._cli.telling import wait_for
from nonogram._create.edits import edits_between
from nonogram._create.repair import Goal, repair
from nonogram._errors import NonogramError
from nonogram._formats.document import Document
from nonogram._formats.writing import write
from nonogram._model.grid import Picture
from nonogram._model.puzzle import puzzle_of
from nonogram._solve.ladder import find_solution


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "source", metavar="PICTURE", help="text art, a PBM image or any puzzle; - for stdin"
    )
    parser.add_argument(
        "--no-guessing", action="store_true", help="go on until line logic alone solves it"
    )


def run(arguments: Namespace) -> int:
    refusals = Refusals()
    with refusals.reporting(arguments.source):
        _repair(read_one(arguments.source), "lines" if arguments.no_guessing else "unique")
    return refusals.status


def _repair(document: Document, goal: Goal) -> None:
    puzzle = document.puzzle
    picture = document.picture or wait_for(find_solution(puzzle), "solving")
    if picture is None:
        raise NonogramError("cannot-repair")
    repaired = wait_for(repair(picture, puzzle.palette, goal), "repairing")
    clues = puzzle_of(repaired, puzzle.palette)
    puzzle = replace(puzzle, rows=clues.rows, columns=clues.columns)
    print(write(Document(puzzle, picture=repaired), "non"), end="")
    print(_describe_changes(picture, repaired), file=sys.stderr)


def _describe_changes(picture: Picture, repaired: Picture) -> str:
    places = [f"row {r + 1} column {c + 1}" for r, c, _ in edits_between(picture, repaired)]
    return f"Changed {', '.join(places)}." if places else "No change was needed."
