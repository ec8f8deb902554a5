"""A reason as it is told: where to look first, and then one thing to say and draw at a time.

This is the only place that knows how each kind of reason unfolds. Sentences and drawings know
only the kinds of beat.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias, TypedDict, assert_never

from nonogram._explain.hints import (
    BrokenLine,
    ChainLink,
    Effect,
    Idea,
    Mistake,
    OneLine,
    Refutation,
    Span,
    Step,
)
from nonogram._line.bits import stretches
from nonogram._model.cell import EMPTY, anything
from nonogram._model.grid import Axis, CellValue


class LineFocus(TypedDict):
    kind: Literal["line"]
    axis: Axis
    position: int


class CellFocus(TypedDict):
    kind: Literal["cell"]
    row: int
    column: int


Focus: TypeAlias = LineFocus | CellFocus


class Gain(TypedDict):
    """The cells of a line that take one value, or lose it."""

    value: int
    ruled_out: bool
    spans: Sequence[Span]


class _Beat(Effect):
    """Its effect is what it supposes, derives or proves."""

    given_that: Sequence[int]  # the earlier beats whose effects it takes as true


class LineBeat(_Beat):
    """One line proves something: outright, or as a link of a chain."""

    kind: Literal["one-line", "link"]
    reason: OneLine
    gains: Sequence[Gain]  # what is filled, then what is crossed, then what is ruled out
    noted: Sequence[Span]  # the cells whose notes it rests on
    last_choices: Sequence[Span]  # cells that it decides only because notes took the other values


class SupposeBeat(_Beat):
    kind: Literal["suppose"]
    fact: CellValue
    further: bool  # whether another case came before this one


class BrokenBeat(_Beat):
    kind: Literal["broken"]
    broken: BrokenLine


class SearchBeat(_Beat):
    """Only a search of cases within cases shows the failure."""

    kind: Literal["search"]


class GivenBeat(_Beat):
    """A mark differs from a cell that the puzzle gives."""

    kind: Literal["given"]
    fact: CellValue


class RefutedBeat(_Beat):
    """What was supposed is wrong."""

    kind: Literal["refuted"]
    fact: CellValue
    notes: Sequence[CellValue]


class AgreedBeat(_Beat):
    """Every case came to the same."""

    kind: Literal["agreed"]
    notes: Sequence[CellValue]


Beat: TypeAlias = (
    LineBeat | SupposeBeat | BrokenBeat | SearchBeat | GivenBeat | RefutedBeat | AgreedBeat
)


def outline(step: Step, ink_count: int) -> tuple[Focus, list[Beat]]:
    """The last beat has the step's own effect."""
    reason, notes, story = step["reason"], step["notes"], _Story(ink_count)
    proved = _beat(step["cells"], step["excluded"])
    match reason["kind"]:
        case "one-line":
            line: Focus = {"kind": "line", "axis": reason["axis"], "position": reason["position"]}
            return line, [_line_beat("one-line", reason, proved, notes, ink_count)]
        case "contradiction" | "nested-cases":
            fact = reason["assumption"]
            story.refute(reason if reason["kind"] == "contradiction" else None, story.suppose(fact))
            story.beats.append({"kind": "refuted", "fact": fact, "notes": notes, **proved})
            return _cell_focus(*fact[:2]), story.beats
        case "agreement":
            for number, case in enumerate(reason["cases"]):
                supposed = story.suppose((*reason["cell"], case["value"]), further=number > 0)
                story.follow(case["links"], supposed)
            story.beats.append({"kind": "agreed", "notes": notes, **proved})
            return _cell_focus(*reason["cell"]), story.beats
        case _:
            assert_never(reason)


def beats_of_mistake(mistake: Mistake, ink_count: int) -> list[Beat]:
    if mistake["givens"]:
        return [{"kind": "given", "fact": fact, **_beat()} for fact in mistake["givens"]]
    story = _Story(ink_count)
    story.refute(mistake["refutation"], [])
    return story.beats


def spans_of(offsets: Iterable[int]) -> list[Span]:
    return [(start, end - 1) for start, end in stretches(sum(1 << at for at in set(offsets)))]


class _Story:
    """Adds beats, each under the suppositions and links that `given_that` numbers."""

    def __init__(self, ink_count: int) -> None:
        self.beats: list[Beat] = []
        self._ink_count = ink_count

    def suppose(self, fact: CellValue, further: bool = False) -> list[int]:
        self.beats.append({"kind": "suppose", "fact": fact, "further": further, **_beat([fact])})
        return [len(self.beats) - 1]

    def follow(self, links: Sequence[ChainLink], given_that: list[int]) -> list[int]:
        for link in links:
            beat = _beat(link["cells"], link["excluded"], given_that)
            given_that = [*given_that, len(self.beats)]
            self.beats.append(_line_beat("link", link["reason"], beat, (), self._ink_count))
        return given_that

    def refute(self, refutation: Refutation | None, given_that: list[int]) -> None:
        if refutation is None:
            self.beats.append({"kind": "search", **_beat(given_that=given_that)})
        else:
            beat = _beat(given_that=self.follow(refutation["links"], given_that))
            self.beats.append({"kind": "broken", "broken": refutation["broken"], **beat})


def _beat(
    cells: Sequence[CellValue] = (),
    excluded: Sequence[CellValue] = (),
    given_that: Sequence[int] = (),
) -> _Beat:
    return {"cells": cells, "excluded": excluded, "given_that": given_that}


def _cell_focus(row: int, column: int) -> Focus:
    return {"kind": "cell", "row": row, "column": column}


def _line_beat(
    kind: Literal["one-line", "link"],
    reason: OneLine,
    beat: _Beat,
    notes: Sequence[CellValue],
    ink_count: int,
) -> LineBeat:
    along = 1 if reason["axis"] == "row" else 0
    gains: list[Gain] = [
        {
            "value": value,
            "ruled_out": ruled_out,
            "spans": spans_of(fact[along] for fact in facts if fact[2] == value),
        }
        for facts, ruled_out in ((beat["cells"], False), (beat["excluded"], True))
        for value in sorted({fact[2] for fact in facts}, key=lambda value: (value == EMPTY, value))
    ]
    unmarked = anything(ink_count)
    had_notes = (fact[along] for fact in beat["cells"] if reason["before"][fact[along]] != unmarked)
    return {
        "kind": kind,
        "reason": reason,
        "gains": gains,
        "noted": spans_of(note[along] for note in notes),
        "last_choices": spans_of(at for at in had_notes if _only_takes_inks(reason["idea"], at)),
        **beat,
    }


def _only_takes_inks(idea: Idea, offset: int) -> bool:
    """Whether an idea says what a cell is not, rather than what it is."""
    match idea["kind"]:
        case "anchored" | "whichever-block":
            return not idea["extent"][0] <= offset <= idea["extent"][1]
        case "out-of-reach":
            return idea["ink"] is not None
        case kind:
            return kind in ("missing-ink", "gap-too-small", "completed-block", "splitting")
