"""Steps, mistakes and the other hints, in English."""

from collections.abc import Sequence

from nonogram._english.ideas import describe_idea
from nonogram._english.phrases import (
    LineWords,
    capital,
    counted,
    listed,
    name_cell,
    name_offsets,
    name_spans,
    name_value,
)
from nonogram._english.reasons import describe_reason
from nonogram._explain.hints import (
    BrokenLine,
    ChainLink,
    Effect,
    Hint,
    Mistake,
    OneLine,
    Refutation,
    Step,
)
from nonogram._explain.position import CellValue
from nonogram._model.notation import format_clue
from nonogram._model.puzzle import Puzzle


def describe_hint(hint: Hint, puzzle: Puzzle) -> list[str]:
    """Paragraphs: one for a step in a single line, and one for each link of a chain."""
    match hint["kind"]:
        case "step":
            return _step(hint, puzzle) + _notes(hint["notes"], puzzle)
        case "mistake":
            return _mistake(hint, puzzle)
        case "solved":
            return ["The puzzle is solved."]
        case "choice":
            cell = name_cell(*hint["cell"])
            return [f"Several solutions remain, and no more is forced. Choose freely at {cell}."]
        case "impossible":
            return [f"The puzzle has no solution: {describe_reason(hint['reason'], puzzle)}."]


def _step(step: Step, puzzle: Puzzle) -> list[str]:
    reason = step["reason"]
    if reason["kind"] == "one-line":
        return [_one_line(reason, step, puzzle)]
    facts = [_states(fact, "is", puzzle) for fact in step["cells"]]
    facts += [_states(fact, "is not", puzzle) for fact in step["excluded"]]
    if reason["kind"] == "agreement":
        paragraphs = []
        for case in reason["cases"]:
            paragraphs.append(
                f"Suppose that {_states((*reason['cell'], case['value']), 'is', puzzle)}."
            )
            paragraphs += _links(case["links"], puzzle)
        return [*paragraphs, f"In every case, {listed(facts)}."]
    supposition = f"Suppose that {_states(reason['assumption'], 'is', puzzle)}."
    refutation = _refutation(reason if reason["kind"] == "contradiction" else None, puzzle)
    return [supposition, *refutation, f"So {listed(facts)}."]


def _mistake(mistake: Mistake, puzzle: Puzzle) -> list[str]:
    marks = [_states(mark, "is", puzzle) for mark in mistake["cells"]]
    marks += [_states(mark, "is not", puzzle) for mark in mistake["excluded"]]
    if mistake["together"]:
        verdict = "Each of these marks is possible, but no solution has them all"
    else:
        verdict = f"No solution has {'this mark' if len(marks) == 1 else 'any of these marks'}"
    return [f"{verdict}: {'; '.join(marks)}.", *_refutation(mistake["refutation"], puzzle)]


def _refutation(refutation: Refutation | None, puzzle: Puzzle) -> list[str]:
    if refutation is None:
        return [
            "No single chain of lines shows why that fails: it takes cases within cases. "
            "A search has tried them all, and each one breaks a clue."
        ]
    return [*_links(refutation["links"], puzzle), _broken(refutation["broken"], puzzle)]


def _links(links: Sequence[ChainLink], puzzle: Puzzle) -> list[str]:
    return [_one_line(link["reason"], link, puzzle) for link in links]


def _one_line(reason: OneLine, effect: Effect, puzzle: Puzzle) -> str:
    words = LineWords(reason, puzzle)
    along = 1 if reason["axis"] == "row" else 0
    clauses = []
    for facts, negation in ((effect["cells"], ""), (effect["excluded"], " not")):
        for value in sorted({fact[2] for fact in facts}, reverse=True):
            offsets = [fact[along] for fact in facts if fact[2] == value]
            verb = "is" if len(offsets) == 1 else "are"
            clauses.append(f"{name_offsets(offsets)} {verb}{negation} {words.value(value)}")
    return f"{_heading(words)}: {describe_idea(reason['idea'], words)} So {listed(clauses)}."


def _broken(broken: BrokenLine, puzzle: Puzzle) -> str:
    words, flaw = LineWords(broken, puzzle), broken["flaw"]
    match flaw["kind"]:
        case "run-too-long" | "run-not-in-clue":
            size = flaw["run"][1] - flaw["run"][0] + 1
            fault = (
                "longer than any block"
                if flaw["kind"] == "run-too-long"
                else "closed, and matches no block"
            )
            why = f"the run of {size} at {name_spans([flaw['run']])} is {fault} that it could be"
        case "too-many" | "too-few":
            cells = counted(flaw["found"], f"{words.value(flaw['ink'])} cell")
            amount = (
                f"it has {cells}" if flaw["kind"] == "too-many" else f"it has room for only {cells}"
            )
            why = f"{amount}, and the clue asks for {flaw['wanted']}"
        case "no-room":
            why = f"there is no room left for {words.block(flaw['block'])}"
        case "no-placement":
            why = f"its blocks cannot be placed so as to cover {name_offsets(flaw['cells'])}"
    return f"{_heading(words)} is then broken: {why}."


def _notes(notes: Sequence[CellValue], puzzle: Puzzle) -> list[str]:
    stated = "; ".join(_states(note, "is not", puzzle) for note in notes)
    return [f"This rests on earlier notes: {stated}."] if notes else []


def _heading(words: LineWords) -> str:
    return f"{capital(words.name)} ({format_clue(words.clue, words.puzzle.palette)})"


def _states(fact: CellValue, verb: str, puzzle: Puzzle) -> str:
    row, column, value = fact
    return f"{name_cell(row, column)} {verb} {name_value(value, puzzle)}"
