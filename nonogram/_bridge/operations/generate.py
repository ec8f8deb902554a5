"""A new puzzle of a size and difficulty, the same for the same seed."""

from typing import TypedDict

from nonogram._create.generator import generate
from nonogram._explain.difficulty import Difficulty
from nonogram._model.data import PuzzleData, puzzle_to_data
from nonogram._model.puzzle import puzzle_of
from nonogram._task import Task


class GenerateRequest(TypedDict):
    width: int
    height: int
    difficulty: Difficulty
    seed: int


class GenerateAnswer(TypedDict):
    puzzle: PuzzleData


def run(request: GenerateRequest) -> Task[GenerateAnswer]:
    width, height = request["width"], request["height"]
    picture = yield from generate(width, height, request["difficulty"], request["seed"])
    return {"puzzle": puzzle_to_data(puzzle_of(picture))}
