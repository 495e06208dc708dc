"""The three moments of a reviewed game that mattered most."""

from typing import NamedTuple

from applejack.bots.coach.analysis import Analysis
from applejack.bots.coach.breakdown import secured
from applejack.bots.coach.judging import Verdict
from applejack.engine.game import Game
from applejack.ui.coach.findings import loss
from applejack.ui.text.narration import turn_number

COUNT = 3


class Moment(NamedTuple):
    at: int
    """The number of actions before it."""
    turn: int
    verdict: Verdict
    honey: int
    """What a good move made sure of or, below zero, what a poor one lost."""


def that_mattered(game: Game, review: Analysis) -> tuple[Moment, ...]:
    """A good one first, and then the costliest. With fewer losses there are more good ones."""
    good, poor = [], []
    for at, verdict, _habit in review.decisions:
        position = game.steps[at].before
        if verdict.loss:
            poor.append(Moment(at, turn_number(position), verdict, -loss(verdict)))
        else:
            honey = max(0, secured(position, verdict.played))
            good.append(Moment(at, turn_number(position), verdict, honey))
    good.sort(key=lambda moment: -moment.honey)
    poor.sort(key=lambda moment: -moment.verdict.loss)
    return (*good[: max(1, COUNT - len(poor))], *poor)[:COUNT]
