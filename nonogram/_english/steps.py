"""Steps and mistakes in English, a beat at a time. The page and the terminal both show these."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias, TypedDict, assert_never

from nonogram._english.ideas import describe_idea
from nonogram._english.phrases import (
    LineNames,
    Names,
    cells,
    counted,
    listed,
    place,
    sentences,
    size_of,
)
from nonogram._english.reasons import describe_reason
from nonogram._explain.beats import (
    AgreedBeat,
    Beat,
    Focus,
    LineBeat,
    RefutedBeat,
    beats_of_mistake,
    outline,
)
from nonogram._explain.hints import Choice, Effect, Flaw, Hint, Impossible, Mistake, Solved, Step
from nonogram._model.cell import EMPTY, Value
from nonogram._model.grid import CellValue
from nonogram._model.puzzle import Puzzle

_NOTES_NAMED = 3


class Telling(TypedDict):
    why: str
    action: str  # what to mark, if anything


class Told(TypedDict):
    beats: Sequence[Beat]
    english: Sequence[Telling]  # for each beat


class ToldStep(Step, Told):
    focus: Focus


class ToldMistake(Mistake, Told):
    pass


ToldHint: TypeAlias = ToldStep | ToldMistake | Solved | Choice | Impossible


def tell(hint: Hint, names: Names) -> ToldHint:
    """Adds a hint's beats, and their sentences."""
    if hint["kind"] == "step":
        return tell_step(hint, names)
    return tell_mistake(hint, names) if hint["kind"] == "mistake" else hint


def tell_step(step: Step, names: Names) -> ToldStep:
    focus, beats = outline(step, names.puzzle.ink_count)
    return {**step, "focus": focus, "beats": beats, "english": [_tell(b, names) for b in beats]}


def tell_mistake(mistake: Mistake, names: Names) -> ToldMistake:
    beats = beats_of_mistake(mistake, names.puzzle.ink_count)
    return {**mistake, "beats": beats, "english": [_tell(beat, names) for beat in beats]}


def describe_hint(hint: Hint, puzzle: Puzzle) -> list[str]:
    """Paragraphs of plain ASCII, one for each beat, for a reader who sees no board."""
    names = Names(puzzle)
    told = tell(hint, names)
    match told["kind"]:
        case "step":
            paragraphs = [sentences(each["why"], each["action"]) for each in told["english"]]
            if (focus := told["focus"])["kind"] == "line":
                paragraphs[0] = f"{names.heading(focus)}: {paragraphs[0]}"
        case "mistake":
            paragraphs = [_verdict(told, names), *(each["why"] for each in told["english"])]
        case "solved":
            return ["The puzzle is solved."]
        case "choice":
            cell = place(*told["cell"])
            return [f"Several solutions remain, and no more is forced. Choose freely at {cell}."]
        case "impossible":
            return [f"The puzzle has no solution: {describe_reason(told['reason'], puzzle)}."]
    return [paragraph.replace("–", "-") for paragraph in paragraphs]


def _tell(beat: Beat, names: Names) -> Telling:
    match beat["kind"]:
        case "one-line" | "link":
            return _line(beat, LineNames(beat["reason"], names))
        case "refuted" | "agreed":
            return _conclusion(beat, names)
        case "suppose" if beat["further"]:
            why = f"Now start again, and suppose instead that {_cell_is(beat['fact'], names)}."
        case "suppose":
            why = f"Suppose that {_cell_is(beat['fact'], names)}, and see what would follow."
        case "broken":
            broken = beat["broken"]
            flaw = _flaw(broken["flaw"], LineNames(broken, names))
            why = f"{names.heading(broken)} cannot match its clue: {flaw}."
        case "search":
            why = (
                "No single chain of lines shows what goes wrong: it takes suppositions within "
                "suppositions. The solver has tried them all, and every one breaks a clue."
            )
        case "given":
            why = f"The puzzle itself says that {_cell_is(beat['fact'], names)}."
        case _:
            assert_never(beat)
    return {"why": why, "action": ""}


def _line(beat: LineBeat, line: LineNames) -> Telling:
    noted, last, gains = beat["noted"], beat["last_choices"], beat["gains"]
    why = sentences(
        f"This uses the notes in {cells(*noted)}." if noted else "",
        describe_idea(beat["reason"], line),
        f"That leaves only one choice for {cells(*last)}." if last else "",
    )
    if beat["kind"] == "one-line":
        orders = (_order(g["value"], g["ruled_out"], cells(*g["spans"]), line) for g in gains)
        return {"why": why, "action": sentences(*orders)}
    news = listed(
        f"{cells(*gain['spans'])} {'could not' if gain['ruled_out'] else 'would'} "
        f"be {line.state(gain['value'])}"
        for gain in gains
    )
    heading = line.heading(beat["reason"])
    return {"why": f"{heading}: {why} What matters here: {news}.", "action": ""}


def _conclusion(beat: RefutedBeat | AgreedBeat, names: Names) -> Telling:
    if beat["kind"] == "refuted":
        why = f"So what we supposed was wrong: the cell cannot be {names.state(beat['fact'][2])}."
    else:
        news = listed(_cell_is(fact, names, ruled_out) for fact, ruled_out in _facts(beat))
        why = f"One of those cases must be true, and in each of them {news}."
    if noted := dict.fromkeys(place(row, column) for row, column, _ in beat["notes"]):
        where = f"{len(noted)} cells" if len(noted) > _NOTES_NAMED else "; ".join(noted)
        why += f" This used the notes in {where}."
    orders = (
        _order(value, ruled_out, f"the cell in {place(row, column)}", names)
        for (row, column, value), ruled_out in _facts(beat)
    )
    return {"why": why, "action": sentences(*orders)}


def _order(value: Value, ruled_out: bool, where: str, names: Names) -> str:
    if value == EMPTY:
        return f"Note that {where} cannot be empty." if ruled_out else f"Cross out {where}."
    if not names.in_colour:
        return f"Fill {where}."
    ink = names.inks[value - 1]["labelled"]
    return f"Rule out {ink} in {where}." if ruled_out else f"Fill {where} with {ink}."


def _flaw(flaw: Flaw, line: LineNames) -> str:
    match flaw["kind"]:
        case "run-too-long" | "run-not-in-clue":
            block, run = f"{line.tint(flaw['ink'])}block of {size_of(flaw['run'])}", flaw["run"]
            if flaw["kind"] == "run-too-long":
                return f"{cells(run)} make a {block}, and the clue has none so long"
            return f"the {block} at {cells(run)} cannot grow, and the clue has none of that length"
        case "too-many" | "too-few":
            found = counted(flaw["found"], f"{line.state(flaw['ink'])} cell")
            if flaw["kind"] == "too-few":
                found = f"room for {'only ' if flaw['found'] else ''}{found}"
            return f"it has {found}, and the clue asks for {flaw['wanted'] or 'none'}"
        case "no-room":
            return f"there is no room left for {line.block(flaw['block'])}"
        case "no-placement":
            subject = "its blocks" if len(line.clue) > 1 else line.block(0)
            all_of = {1: "", 2: "both "}.get(len(flaw["cells"]), "all of ")
            filled = cells(*((offset, offset) for offset in flaw["cells"]))
            return f"{subject} cannot be placed so as to cover {all_of}{filled}"


def _verdict(mistake: Mistake, names: Names) -> str:
    marks = [_states(fact, names, ruled_out) for fact, ruled_out in _facts(mistake)]
    if mistake["together"]:
        verdict = "Each of these marks is possible, but no solution has them all"
    else:
        verdict = f"No solution has {'this mark' if len(marks) == 1 else 'any of these marks'}"
    return f"{verdict}: {'; '.join(marks)}."


def _facts(effect: Effect) -> Iterator[tuple[CellValue, bool]]:
    """Each with whether it is ruled out."""
    yield from ((fact, False) for fact in effect["cells"])
    yield from ((fact, True) for fact in effect["excluded"])


def _cell_is(fact: CellValue, names: Names, ruled_out: bool = False) -> str:
    return f"the cell in {_states(fact, names, ruled_out)}"


def _states(fact: CellValue, names: Names, ruled_out: bool) -> str:
    row, column, value = fact
    return f"{place(row, column)} is {'not ' if ruled_out else ''}{names.state(value)}"
