"""Turns deductions on masks into the facts that a hint is made of."""

from collections.abc import Iterable, Sequence

from nonogram._explain.flaws import flaw_of
from nonogram._explain.hints import BrokenLine, ChainLink, Effect, OneLine, SeenLine, Step
from nonogram._explain.ideas import Idea
from nonogram._explain.minimal import needed_by_line
from nonogram._explain.position import Position
from nonogram._explain.sight import Sight
from nonogram._explain.techniques import Offer, idea_proving
from nonogram._line.bits import undecided
from nonogram._line.exact import to_cells
from nonogram._model.cell import known_value, only
from nonogram._model.grid import Cell, CellValue
from nonogram._task import Task


def effect_of(position: Position, removals: Sequence[CellValue]) -> Effect:
    """What ruling these values out would do to the position."""
    left: dict[Cell, int] = {}
    for row, column, value in removals:
        options = left.get((row, column)) or position.options(row, column)
        left[row, column] = options & ~only(value)
    decided = {cell: known_value(options) for cell, options in left.items()}
    return {
        "cells": sorted((*cell, value) for cell, value in decided.items() if value is not None),
        "excluded": sorted(removal for removal in removals if decided[removal[:2]] is None),
    }


def one_line(position: Position, index: int, idea: Idea) -> OneLine:
    sight = Sight(position.clues[index], position.masks[index], position.lengths[index])
    return {
        "kind": "one-line",
        **_seen(position, index),
        "idea": idea,
        "leftmost": [start for start, _ in sight.ranges],
        "rightmost": [
            end - size for (_, end), (size, _) in zip(sight.ranges, sight.clue, strict=True)
        ],
    }


def line_step(position: Position, index: int, offer: Offer) -> Task[Step]:
    removals = list(position.removals(index, position.masks[index], offer.masks))
    return {
        "kind": "step",
        "technique": offer.idea["kind"],
        "reason": one_line(position, index, offer.idea),
        "notes": sorted((yield from notes_needed(position, index, removals))),
        **effect_of(position, removals),
    }


def take_link(position: Position, index: int, removals: Sequence[CellValue]) -> ChainLink:
    """Rules out values that a line proves wrong, and tells it as a link of a chain."""
    before, effect = position.branch(), effect_of(position, removals)
    position.rule_out(removals)
    clue, length = position.clues[index], position.lengths[index]
    idea = idea_proving(clue, before.masks[index], length, position.masks[index])
    return {**effect, "reason": one_line(before, index, idea)}


def broken_line(position: Position, index: int) -> BrokenLine:
    flaw = flaw_of(position.clues[index], position.masks[index], position.lengths[index])
    return {**_seen(position, index), "flaw": flaw}


def notes_in(position: Position, index: int) -> Iterable[CellValue]:
    """The values ruled out of a line's undecided cells."""
    masks = position.masks[index]
    open_cells = undecided(masks)
    return position.removals(index, (open_cells,) * len(masks), masks)


def notes_needed(
    position: Position, index: int, conclusion: Sequence[CellValue] | None
) -> Task[list[CellValue]]:
    """The notes in a line without which it would not reach the conclusion."""
    notes = list(notes_in(position, index))
    return needed_by_line(position, index, position.masks[index], notes, conclusion)


def _seen(position: Position, index: int) -> SeenLine:
    axis, place = position.lines[index]
    before = to_cells(position.masks[index], position.lengths[index])
    return {"axis": axis, "position": place, "before": before}
