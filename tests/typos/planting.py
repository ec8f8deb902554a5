"""Plants typos in puzzles. It shares nothing with the code that looks for them."""

from dataclasses import replace

from nonogram._model.clue import Block
from nonogram._model.grid import Line

KINDS = ("digit", "dropped", "added", "swapped", "joined", "split", "ink", "lines-swapped")


def plant(puzzle, kind, chance):
    """The puzzle with one typo of the kind and the lines that it changed, or None if none fits."""
    for _ in range(300):
        line = chance.choice(puzzle.lines())
        changes = _changes(puzzle, line, kind, chance)
        if changes and all(clue != puzzle.clue(each) for each, clue in changes.items()):
            clues = tuple(changes.get(each, puzzle.clue(each)) for each in puzzle.lines())
            typed = replace(puzzle, rows=clues[: puzzle.height], columns=clues[puzzle.height :])
            return typed, set(changes)
    return None


def _changes(puzzle, line, kind, chance):
    clue = puzzle.clue(line)
    if kind == "lines-swapped":
        other = Line(line.axis, line.position + 1)
        return other in puzzle.lines() and {line: puzzle.clue(other), other: clue}
    if kind == "added":
        at = chance.randint(0, len(clue))
        extra = Block(chance.randint(1, 9), chance.randint(1, puzzle.ink_count))
        return {line: (*clue[:at], extra, *clue[at:])}
    size = 2 if kind in ("swapped", "joined") else 1
    if len(clue) < size:
        return None
    at = chance.randint(0, len(clue) - size)
    typed = _mistype(clue[at : at + size], kind, chance, puzzle.ink_count)
    return all(block.length for block in typed) and {line: (*clue[:at], *typed, *clue[at + size :])}


def _mistype(blocks, kind, chance, ink_count):
    digits, ink = list(str(blocks[0].length)), blocks[0].ink
    match kind:
        case "digit":
            digits[chance.randrange(len(digits))] = str(chance.randrange(10))
            return [Block(int("".join(digits)), ink)]
        case "dropped":
            return []
        case "swapped":
            return blocks[::-1]
        case "joined" if blocks[1].ink == ink:
            return [Block(int(f"{blocks[0].length}{blocks[1].length}"), ink)]
        case "split":
            return [Block(int(digit), ink) for digit in digits]
        case "ink":
            return [Block(blocks[0].length, chance.randint(1, ink_count))]
    return blocks
