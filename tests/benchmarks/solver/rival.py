"""CaDiCaL as a whole process. It reads the file that is named, or is spared that: JSON on stdin."""

import json
import sys

from tests.cadical import solutions


def read(source):
    from nonogram._formats import reading
    from nonogram._model.puzzle import starting_grid

    content = sys.stdin.buffer.read() if source == "-" else reading.read_file(source)
    puzzle = reading.read(content, source)[0].puzzle
    return puzzle.rows, puzzle.columns, starting_grid(puzzle) if puzzle.givens else None


if __name__ == "__main__":
    found = solutions(*(read(sys.argv[1]) if sys.argv[1:] else json.load(sys.stdin)))
    print(json.dumps({"verdict": ("none", "unique", "multiple")[len(found)], "solutions": found}))
