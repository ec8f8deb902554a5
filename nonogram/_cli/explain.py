"""`nonogram explain`: every step to the solution."""

from argparse import ArgumentParser, Namespace

from nonogram._cli.drawing import draw_grid
from nonogram._cli.sources import Refusals
from nonogram._cli.telling import (
    add_walkthrough_arguments,
    as_json,
    as_text,
    open_walkthrough,
    wait_for,
)
from nonogram._explain.walkthrough import Walkthrough
from nonogram._model.cell import EMPTY, known_value, only


def add_arguments(parser: ArgumentParser) -> None:
    add_walkthrough_arguments(parser)


def run(arguments: Namespace) -> int:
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
