"""The techniques that start from a run, and ask which block it is part of."""

from collections.abc import Iterator
from itertools import pairwise

from nonogram._explain.ideas import Anchored, Claim
from nonogram._explain.sight import Finding, Ranges, Run, Sight, with_value, without_value
from nonogram._line.bits import between


def completed_block(sight: Sight, ranges: Ranges) -> Iterator[Finding]:
    for run in _growing_runs(sight):
        owners = _owners(sight, ranges, run)
        if all(sight.clue[block].length == run.end - run.start for block in owners):
            masks = without_value(sight.masks, _neighbours(run.start, run.end), run.ink)
            yield Finding({"kind": "completed-block", "claim": _claim(sight, run, owners)}, masks)


def anchored(sight: Sight, ranges: Ranges) -> Iterator[Finding]:
    for run in _growing_runs(sight):
        if len(owners := _owners(sight, ranges, run)) == 1:
            yield from _pushed_by_walls(sight, run, owners)


def whichever_block(sight: Sight, ranges: Ranges) -> Iterator[Finding]:
    for run in _growing_runs(sight):
        if len(owners := _owners(sight, ranges, run)) > 1:
            yield from _pushed_by_walls(sight, run, owners)


def joining(sight: Sight, ranges: Ranges) -> Iterator[Finding]:
    for run, following in _bridgeable_runs(sight):
        owners = _owners(sight, ranges, run)
        if len(owners) == 1 and owners == _owners(sight, ranges, following):
            masks = with_value(sight.masks, between(run.end, following.start), run.ink)
            runs = run.span, following.span
            yield Finding({"kind": "joining", "block": owners[0], "runs": runs}, masks)


def splitting(sight: Sight, ranges: Ranges) -> Iterator[Finding]:
    for run, following in _bridgeable_runs(sight):
        if following.start == run.end + 1:
            owners = _owners(sight, ranges, run) + _owners(sight, ranges, following)
            longest = max(owners, key=sight.clue.__getitem__)
            if sight.clue[longest].length < following.end - run.start:
                masks = without_value(sight.masks, 1 << run.end, run.ink)
                runs = run.span, following.span
                yield Finding({"kind": "splitting", "runs": runs, "block": longest}, masks)


def _neighbours(start: int, end: int) -> int:
    return 1 << start >> 1 | 1 << end


def _growing_runs(sight: Sight) -> list[Run]:
    return [run for run in sight.runs if _neighbours(run.start, run.end) & sight.masks[run.ink]]


def _bridgeable_runs(sight: Sight) -> Iterator[tuple[Run, Run]]:
    for run, following in pairwise(sight.runs):
        if run.ink == following.ink and following.start < sight.room(run)[1]:
            yield run, following


def _owners(sight: Sight, ranges: Ranges, run: Run) -> list[int]:
    """The blocks that can reach the whole run, are long enough, and fit between its walls."""
    room_start, room_end = sight.room(run)
    return [
        block
        for block, ((size, ink), (start, end)) in enumerate(zip(sight.clue, ranges, strict=True))
        if start <= run.start
        and run.end <= end
        and ink == run.ink
        and run.end - run.start <= size <= room_end - room_start
    ]


def _claim(sight: Sight, run: Run, owners: list[int]) -> Claim:
    """Names the plainest reason why no other block can be the run."""
    claim: Claim = {"run": run.span, "blocks": owners, "because": "reach"}
    rivals = [block for block in sight.unfinished if sight.clue[block].ink == run.ink]
    size = sight.clue[owners[0]].length
    if run.end <= sight.start:
        claim["because"] = "first"
    elif run.start >= sight.end:
        claim["because"] = "last"
    elif owners == rivals:
        claim["because"] = "only"
    elif owners == [sight.unfinished[0]] and run.start - sight.start <= size:
        claim["because"] = "first"
    elif owners == [sight.unfinished[-1]] and sight.end - run.end <= size:
        claim["because"] = "last"
    elif owners == [block for block in rivals if sight.clue[block].length >= run.end - run.start]:
        claim["because"] = "length"
    return claim


def _pushed_by_walls(sight: Sight, run: Run, owners: list[int]) -> Iterator[Finding]:
    room_start, room_end = sight.room(run)
    sizes = {sight.clue[block].length for block in owners}
    size = min(sizes)
    for wall, start in ((room_start - 1, room_start), (room_end, room_end - size)):
        end = start + size
        gained = between(run.end, end) if wall < run.start else between(start, run.start)
        if not gained & sight.undecided:
            continue
        masks = with_value(sight.masks, gained, run.ink)
        exact = len(sizes) == 1 and wall in (run.start - 1, run.end)
        if exact:
            masks = without_value(masks, _neighbours(start, end), run.ink)
        idea: Anchored = {
            "kind": "anchored" if len(owners) == 1 else "whichever-block",
            "claim": _claim(sight, run, owners),
            "wall": wall,
            "extent": (start, end - 1),
            "exact": exact,
        }
        yield Finding(idea, masks)
