"""Reads a source for the three doors. The solver chooses among a guessed layout's readings."""

from collections.abc import Iterator

from nonogram._formats.document import Document, Note, NoteCode
from nonogram._formats.raw_puzzle import adds_up
from nonogram._formats.reading import read_each
from nonogram._model.puzzle import Puzzle
from nonogram._task import Task

# In a task's units. A wrong reading nearly always fails at once, by line logic.
_BUDGET_A_READING = 20_000
_BUDGET_A_SOURCE = 200_000  # shared out evenly among its puzzles

_SOLVED, _UNDECIDED, _REFUTED = range(3)


def read_judged(
    source: bytes | str, name: str = "", encoding: str | None = None
) -> Task[list[Document]]:
    """Every puzzle in the source, each in its best reading, with the `others` worth offering."""
    documents = []
    for document in read_each(source, name, encoding):
        documents.append(document)
        yield document.puzzle.width + document.puzzle.height
    budget = min(_BUDGET_A_READING, _BUDGET_A_SOURCE // len(documents))
    for at, document in enumerate(documents):
        if document.layout or document.others:
            documents[at] = yield from _judged(document, budget)
    return documents


def _judged(document: Document, budget: int) -> Task[Document]:
    # Notes about the whole file were put on the first reading, and hold for all.
    of_file = [note for note in document.notes if note.code in ("guessed-encoding", "left-out")]
    readings = [document._replace(others=()), *(x.noting(*of_file) for x in document.others)]
    verdicts: dict[object, int] = {}
    yield from _judge(readings, verdicts, budget)
    if min(verdicts.values()) == _REFUTED and _has(document, "rows-first"):
        # Some programs count from the bottom, which shows only in there being no solution.
        turned = [each.noting(*of_file) for each in _backwards(document.puzzle)]
        yield from _judge(turned, verdicts, budget)
        readings += [each for each in turned if verdicts[_clues(each.puzzle)] == _SOLVED]

    def verdict(each: Document) -> int:
        return verdicts[_clues(each.puzzle)]

    # Where none has a solution, a typo in lists of a stated size is likelier than equal totals.
    best, *others = sorted(readings, key=lambda x: (verdict(x), _has(x, "parted-by-totals")))
    if not best.layout:  # the file is what it says
        return best
    if verdict(best) < _REFUTED:
        is_kept = best.layout == "backwards"  # the plain reading may be right, but for a typo
        others = [x for x in others if verdict(x) < _REFUTED or (is_kept and adds_up(x.puzzle))]
    solved = (x for x in readings if verdict(x) == _SOLVED and not _has(x, "blanks-kept"))
    if len({frozenset(each.puzzle[:2]) for each in solved}) > 1:
        best = best.noting(Note("rivals", ""))
    doubt = Note("no-solution", "")
    best, *others = (
        each.noting(doubt) if verdict(each) == _REFUTED and adds_up(each.puzzle) else each
        for each in (best, *others)
    )
    return best._replace(others=tuple(others))


def _has(document: Document, code: NoteCode) -> bool:
    return any(note.code == code for note in document.notes)


def _backwards(puzzle: Puzzle) -> Iterator[Document]:
    rows, columns = puzzle.rows[::-1], puzzle.columns[::-1]
    for turned in (puzzle._replace(rows=rows), puzzle._replace(columns=columns)):
        document = Document(turned).read_as("backwards")
        yield from (document.noting(Note("rows-first", "")), document.transposed())


def _judge(readings: list[Document], verdicts: dict[object, int], budget: int) -> Task[None]:
    for each in readings:
        if _clues(each.puzzle) not in verdicts:
            verdicts[_clues(each.puzzle)] = yield from _verdict(each, budget)


def _clues(puzzle: Puzzle) -> object:
    """The same for a puzzle, its transpose and one with empty margins, which share a verdict."""
    places = ([at for at, clue in enumerate(side) if clue] or [0] for side in puzzle[:2])
    return frozenset(side[x[0] : x[-1] + 1] for side, x in zip(puzzle[:2], places, strict=True))


def _verdict(document: Document, budget: int) -> Task[int]:
    if document.picture:
        return _SOLVED
    from nonogram._solve.solver import solve_within  # named formats never need it

    outcome = yield from solve_within(budget, document.puzzle)
    return _SOLVED if outcome.solutions else _REFUTED if outcome.verdict == "none" else _UNDECIDED
