"""`nonogram hint`: checks the marks, and explains the easiest next step."""

from argparse import ArgumentParser, Namespace

from nonogram._cli.sources import Refusals
from nonogram._cli.telling import (
    add_walkthrough_arguments,
    as_json,
    as_text,
    open_walkthrough,
    wait_for,
)


def add_arguments(parser: ArgumentParser) -> None:
    add_walkthrough_arguments(parser)


def run(arguments: Namespace) -> int:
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
