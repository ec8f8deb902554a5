"""Where `nonogram solve` points when the clues have no solution."""

from nonogram._cli.jobs import Job
from nonogram._english.typos import describe_correction, describe_suspects
from nonogram._task import finish, within_seconds
from nonogram._typos.finding import Suspect, find_typos

_MOST_SHOWN = 3


def print_typos(job: Job) -> None:
    for line in describe_suspects(_suspects(job), job.puzzle):
        print(line, flush=True)


def typos_as_json(job: Job) -> list[dict[str, object]]:
    return [
        {
            "axis": line.axis,
            "position": line.position,
            "corrections": [describe_correction(each, job.puzzle) for each in corrections],
        }
        for line, corrections in _suspects(job)
    ]


def _suspects(job: Job) -> list[Suspect]:
    return (finish(within_seconds(find_typos(job.puzzle), job.timeout)) or [])[:_MOST_SHOWN]
