"""`nonogram generate`: a new puzzle of a given size and difficulty."""

import re
import secrets
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from typing import get_args

from nonogram._cli.telling import wait_for
from nonogram._create.generator import generate
from nonogram._errors import NonogramError
from nonogram._explain.difficulty import Difficulty
from nonogram._formats.document import Document
from nonogram._formats.writing import write
from nonogram._model.puzzle import puzzle_of

_SIZE = re.compile(r"\s*(\d{1,9})\s*[x×]\s*(\d{1,9})\s*", re.IGNORECASE)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("size", metavar="WxH", help="the width and height, such as 20x15")
    parser.add_argument(
        "--difficulty",
        choices=get_args(Difficulty),
        default="medium",
        help="the hardest reasoning that the puzzle needs (default: medium)",
    )
    parser.add_argument(
        "--seed", metavar="N", type=int, help="the same seed gives the same puzzle (default: any)"
    )


def run(arguments: Namespace) -> int:
    if not (size := _SIZE.fullmatch(arguments.size)):
        raise NonogramError("bad-size", text=arguments.size)
    seed = secrets.randbelow(10**9) if arguments.seed is None else arguments.seed
    task = generate(int(size[1]), int(size[2]), arguments.difficulty, seed)
    picture = wait_for(task, "generating")
    puzzle = replace(puzzle_of(picture), title=f"{arguments.difficulty.title()}, seed {seed}")
    print(write(Document(puzzle), "non"), end="")
    return 0
