"""Gives the methods turns, under growing budgets, until the findings settle the puzzle."""

from nonogram._solve.decimation import Decimation
from nonogram._solve.findings import Findings
from nonogram._solve.learning import Learning
from nonogram._solve.neighbourhood import Neighbourhood
from nonogram._solve.outcome import Progress
from nonogram._solve.probing import Probing
from nonogram._task import Task


def take_turns(findings: Findings, progress: Progress) -> Task[None]:
    meter = findings.lines.meter
    probing, decimation = Probing(findings), Decimation(findings)
    neighbourhood, learning = Neighbourhood(findings), Learning(findings)
    progress.odds = decimation.odds
    progress.phase = "probing"
    yield from probing.run(1000)
    rounds = 0
    while not findings.settled:
        began = meter.work
        if not findings.solutions:
            progress.phase = "finding"
            yield from decimation.descend()
            if not findings.solutions:
                yield from learning.follow((yield from decimation.guide()), 200)
            budget = (meter.work - began) // 4 if rounds else 0
        if findings.solutions and not findings.settled:
            progress.phase = "second"
            yield from neighbourhood.run(3000)
            budget = 10000
        if not findings.settled:
            yield from probing.run(budget // 4)
        if budget and not findings.settled:
            progress.phase = "proving" if findings.solutions else "finding"
            yield from learning.prove(budget)
        rounds += 1
