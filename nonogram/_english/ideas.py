"""Why one line proves what it does, with that line's own numbers."""

from nonogram._english.phrases import LineWords, capital, counted, listed, name_spans
from nonogram._explain.ideas import Anchored, Claim, FullLine, Idea, OutOfReach, Reach
from nonogram._model.notation import format_clue


def describe_idea(idea: Idea, words: LineWords) -> str:
    match idea["kind"]:
        case "empty-line":
            return "The clue has no blocks."
        case "finished-line":
            return "Every block of the clue is already there."
        case "full-line":
            return _full_line(idea, words)
        case "missing-ink":
            return f"The clue has no {listed(map(words.value, idea['inks']), 'or')} block."
        case "overlap":
            covers = [
                f"{words.block(r['block'])} covers {name_spans([r['cells']])}"
                for r in idea["shared"]
            ]
            return (
                f"Slide the blocks as far to the {words.start} as they can go, then as far to the "
                f"{words.end}. Both times, {listed(covers)}."
            )
        case "out-of-reach":
            return _out_of_reach(idea, words)
        case "gap-too-small":
            return (
                f"There is no room in {name_spans(idea['gaps'])} for {words.block(idea['block'])}, "
                f"and no shorter block{_of_its_ink(words)} can get there."
            )
        case "completed-block":
            return f"{_claim(idea['claim'], words)} It is already that long, so it stops there."
        case "anchored" | "whichever-block":
            return f"{_claim(idea['claim'], words)} {_push(idea, words)}"
        case "joining":
            block, runs = words.block(idea["block"]), name_spans(idea["runs"])
            return f"Only {block} can cover {runs}, so they join up."
        case "splitting":
            (first, _), (_, last) = idea["runs"]
            return (
                f"Joining {name_spans(idea['runs'])} would make a run of {last - first + 1}, but "
                f"the longest block that could cover either is {words.block(idea['block'])}."
            )
        case "every-placement":
            return "Try every way to place the blocks: none allows anything else."


def _of_its_ink(words: LineWords) -> str:
    return " of its ink" if words.puzzle.ink_count > 1 else ""


def _full_line(idea: FullLine, words: LineWords) -> str:
    blocks, (first, last) = idea["blocks"], idea["room"]
    room = counted(last - first + 1, "cell")
    is_whole = last - first + 1 == len(words.before)
    where = (
        "the whole line"
        if is_whole
        else f"all the room that is left ({name_spans([idea['room']])})"
    )
    if len(blocks) == 1:
        return f"{capital(words.block(blocks[0]))} needs {room}, which is {where}."
    numbers = format_clue(tuple(words.clue[block] for block in blocks), words.puzzle.palette)
    return f"With their gaps, the blocks {numbers} need {room}, which is {where}."


def _out_of_reach(idea: OutOfReach, words: LineWords) -> str:
    def limit(reach: Reach) -> str:
        block, where = capital(words.block(reach["block"])), name_spans([reach["cells"]])
        first, last = reach["cells"]
        if last - first + 1 == words.clue[reach["block"]].length:
            return f"{block} can only be at {where}."
        holds = f" has to cover {name_spans([reach['holds']])}, and" if reach["holds"] else ""
        return f"{block}{holds} can only slide within {where}."

    kind = "block" if idea["ink"] is None else f"{words.value(idea['ink'])} block"
    return " ".join(
        [*map(limit, idea["reaches"]), f"No {kind} can reach {name_spans(idea['cells'])}."]
    )


def _claim(claim: Claim, words: LineWords) -> str:
    blocks = claim["blocks"]
    sizes = sorted({words.clue[block].length for block in blocks})
    owner = (
        words.block(blocks[0])
        if len(blocks) == 1
        else f"a block of {listed(map(str, sizes), 'or')}"
    )
    why = {
        "first": f"that block cannot fit any nearer the {words.start}",
        "last": f"that block cannot fit any nearer the {words.end}",
        "only": f"there is nothing else{_of_its_ink(words)} left to place",
        "length": f"the other blocks{_of_its_ink(words)} still to place are too short",
        "reach": "no other block can get there and fit",
    }[claim["because"]]
    return f"{capital(name_spans([claim['run']]))} must belong to {owner}: {why}."


def _push(idea: Anchored, words: LineWords) -> str:
    first, last = idea["extent"]
    wall = words.wall(idea["wall"])
    whichever = "whichever block it is, " if idea["kind"] == "whichever-block" else ""
    if idea["exact"]:
        return capital(
            f"{whichever}it lies against {wall}, so it is exactly {name_spans([idea['extent']])}."
        )
    tip = last if idea["wall"] < first else first
    return capital(f"{whichever}even slid against {wall}, it still covers cell {tip + 1}.")
