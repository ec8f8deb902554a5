"""`nonogram grade`: a puzzle's verdict, and the hardest reasoning that it needs."""

import json
from argparse import ArgumentParser, Namespace

from nonogram._cli.sources import SOURCE_HELP, Refusals, read_source
from nonogram._cli.telling import wait_for
from nonogram._english.reasons import describe_reason
from nonogram._explain.difficulty import Difficulty, difficulty_of
from nonogram._model.puzzle import Puzzle
from nonogram._solve.ladder import solve

_MEANINGS: dict[Difficulty, str] = {
    "easy": "the simple one-line techniques solve it",
    "medium": "one line at a time solves it, but some lines take care",
    "hard": "it needs an assumption, followed to a contradiction or an agreement",
    "expert": "it needs assumptions within assumptions",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help=SOURCE_HELP)
    parser.add_argument("--json", action="store_true", help="print one JSON object a puzzle")


def run(arguments: Namespace) -> int:
    refusals = Refusals()
    with refusals.reporting(arguments.source):
        for document in read_source(arguments.source):
            print(_grade(document.puzzle, arguments.json), flush=True)
    return refusals.status


def _grade(puzzle: Puzzle, in_json: bool) -> str:
    outcome = wait_for(solve(puzzle), "solving")
    difficulty = None
    if outcome.verdict == "unique":
        difficulty = wait_for(difficulty_of(puzzle, outcome.solutions[0]), "grading")
    if in_json:
        return json.dumps({"verdict": outcome.verdict, "difficulty": difficulty})
    if difficulty:
        return f"Unique, and {difficulty}: {_MEANINGS[difficulty]}."
    if outcome.reason:
        return f"No solution, so no grade: {describe_reason(outcome.reason, puzzle)}."
    return "There are multiple solutions, so no grade."
