"""Cuts a trial down to the links that matter, and tells them in order."""

from collections.abc import Sequence
from typing import NamedTuple

from nonogram._explain.facts import broken_line, notes_in, take_link
from nonogram._explain.hints import ChainLink, Refutation
from nonogram._explain.minimal import needed_by_line
from nonogram._explain.position import Position
from nonogram._explain.trial import Trial
from nonogram._line.exact import Masks
from nonogram._model.grid import CellValue
from nonogram._task import Task


class Chain(NamedTuple):
    supposed: Sequence[CellValue]
    links: list[tuple[int, list[CellValue]]]  # a line, and the values that it rules out
    broken: int | None

    @property
    def size(self) -> tuple[int, int]:
        return len(self.links), sum(len(removals) for _, removals in self.links)


def trim(position: Position, trial: Trial, goal: Sequence[CellValue] = ()) -> Task[Chain]:
    """Works back from the trial's contradiction, or else from values that it ruled out."""
    gains = [list(position.removals(*move)) for move in trial.moves]
    age = {removal: number for number, gain in enumerate(gains) for removal in gain}
    needed = {*goal, *trial.supposed}

    def require(index: int, masks: Masks, conclusion: list[CellValue] | None) -> Task[None]:
        premises = position.removals(index, position.masks[index], masks)
        # What is needed anyway costs nothing, and the older of the rest cost least to derive.
        cheapest = sorted(
            premises, key=lambda premise: (premise not in needed, age.get(premise, -1))
        )
        needed.update((yield from needed_by_line(position, index, masks, cheapest, conclusion)))

    if trial.broken is not None:
        yield from require(trial.broken, trial.end.masks[trial.broken], None)
    links = []
    for move, gain in zip(trial.moves[::-1], gains[::-1], strict=True):
        if useful := [removal for removal in gain if removal in needed]:
            links.append((move.line, useful))
            yield from require(move.line, move.before, useful)
    return Chain(trial.supposed, links[::-1], trial.broken)


def links_of(position: Position, chain: Chain) -> list[ChainLink]:
    branch = position.branch()
    branch.rule_out(chain.supposed)
    return [take_link(branch, index, removals) for index, removals in chain.links]


def refutation_of(position: Position, chain: Chain) -> Refutation:
    assert chain.broken is not None
    end = position.branch()
    end.rule_out([*chain.supposed, *(removal for _, gain in chain.links for removal in gain)])
    return {"links": links_of(position, chain), "broken": broken_line(end, chain.broken)}


def notes_of(position: Position, chain: Chain) -> Task[set[CellValue]]:
    """The position's notes that the chain rests on."""
    branch = position.branch()
    branch.rule_out(chain.supposed)
    needed = set()
    ending = [] if chain.broken is None else [(chain.broken, None)]
    for index, removals in [*chain.links, *ending]:
        notes = list(notes_in(position, index))
        needed.update(
            (yield from needed_by_line(branch, index, branch.masks[index], notes, removals))
        )
        branch.rule_out(removals or [])
    return needed
