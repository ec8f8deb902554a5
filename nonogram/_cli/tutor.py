"""`nonogram hint`, `explain` and `grade`: the next step, every step, and how hard they are."""

import json
from argparse import ArgumentParser, Namespace

from nonogram._cli.drawing import draw_grid
from nonogram._cli.progress import wait_for
from nonogram._cli.sources import SOURCE_HELP, Refusals, read_source
from nonogram._cli.telling import add_walkthrough_arguments, as_json, as_text, open_walkthrough
from nonogram._english.effort import describe_effort
from nonogram._english.reasons import describe_reason
from nonogram._explain.difficulty import Difficulty, difficulty_of
from nonogram._explain.effort import counts_of, effort_of
from nonogram._explain.walkthrough import Walkthrough
from nonogram._model.cell import EMPTY, known_value, only
from nonogram._model.puzzle import Puzzle
from nonogram._solve.solver import solve

_MEANINGS: dict[Difficulty, str] = {
    "easy": "the simple one-line techniques solve it",
    "medium": "one line at a time solves it, but some lines take care",
    "hard": "it needs an assumption, followed to a contradiction or an agreement",
    "expert": "it needs assumptions within assumptions",
}


def add_hint(parser: ArgumentParser) -> None:
    parser.set_defaults(run=_run_hint)
    add_walkthrough_arguments(parser)


def _run_hint(arguments: Namespace) -> int:
    refusals = Refusals()
    with refusals.reporting(arguments.source):
        walkthrough = open_walkthrough(arguments)
        if arguments.json:
            print(as_json(wait_for(walkthrough.advance(), "thinking"), walkthrough.puzzle))
        else:
            # A grid file holds no notes, so a hint that only added some would come back for ever.
            hints = wait_for(walkthrough.advance_to_a_cell(), "thinking")
            print("\n\n".join(as_text(hint, walkthrough.puzzle) for hint in hints))
    return refusals.status


def add_explain(parser: ArgumentParser) -> None:
    parser.set_defaults(run=_run_explain)
    add_walkthrough_arguments(parser)


def _run_explain(arguments: Namespace) -> int:
    refusals = Refusals()
    with refusals.reporting(arguments.source):
        (_print_json if arguments.json else _print_text)(open_walkthrough(arguments))
    return refusals.status


def _print_json(walkthrough: Walkthrough) -> None:
    while (hint := wait_for(walkthrough.advance(), "thinking"))["kind"] != "solved":
        print(as_json(hint, walkthrough.puzzle), flush=True)
        if hint["kind"] != "step":
            return


def _print_text(walkthrough: Walkthrough) -> None:
    puzzle, number = walkthrough.puzzle, 0
    while (hint := wait_for(walkthrough.advance(), "thinking"))["kind"] == "step":
        number += 1
        print(f"{number}. {as_text(hint, puzzle)}\n", flush=True)
    grid = walkthrough.grid()
    if hint["kind"] == "solved":  # the last crosses need no step
        grid = tuple(tuple(only(known_value(cell) or EMPTY) for cell in row) for row in grid)
    print(f"{draw_grid(puzzle, grid)}\n\n{as_text(hint, puzzle)}")


def add_grade(parser: ArgumentParser) -> None:
    parser.set_defaults(run=_run_grade)
    parser.add_argument("source", metavar="SOURCE", help=SOURCE_HELP)
    parser.add_argument("--json", action="store_true", help="print one JSON object a puzzle")


def _run_grade(arguments: Namespace) -> int:
    refusals = Refusals()
    with refusals.reporting(arguments.source):
        for document in read_source(arguments.source, arguments.encoding):
            print(_grade(document.puzzle, arguments.json), flush=True)
    return refusals.status


def _grade(puzzle: Puzzle, in_json: bool) -> str:
    outcome = wait_for(solve(puzzle), "solving")
    difficulty = effort = None
    if outcome.verdict == "unique":
        difficulty = wait_for(difficulty_of(puzzle, outcome.solutions[0]), "grading")
        effort = wait_for(effort_of(puzzle, outcome.solutions[0]), "grading")
    if in_json:
        return json.dumps(
            {
                "verdict": outcome.verdict,
                "difficulty": difficulty,
                "effort": effort and effort["effort"],
                "profile": effort and counts_of(effort),
            }
        )
    if difficulty and effort:
        return f"Unique, and {difficulty}: {_MEANINGS[difficulty]}.\n{describe_effort(effort)}"
    if outcome.reason:
        return f"No solution, so no grade: {describe_reason(outcome.reason, puzzle)}."
    return "There are multiple solutions, so no grade."
