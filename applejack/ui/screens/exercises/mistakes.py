"""Moves that a review found wanting, to be tried again."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from hashlib import sha256

from applejack.bots.coach.analysis import Analysis, Decision
from applejack.bots.coach.comparing import Comparison
from applejack.bots.coach.facts import Habit
from applejack.bots.coach.judging import Grade, alike
from applejack.engine.actions import Action
from applejack.engine.game import Game
from applejack.store.saves.origin import Tally
from applejack.store.saves.summary import Summary
from applejack.ui.coach import kept
from applejack.ui.coach.fairness import help_must_wait
from applejack.ui.core.model import Model
from applejack.ui.screens.exercises.attempt import margin
from applejack.ui.screens.exercises.exercise import Brief, Exercise, Series
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _

_GAMES = 10
_FROM_EACH = 3
_CLEAR = (Grade.MISTAKE, Grade.BLUNDER)


@dataclass(frozen=True, eq=False)
class Mistake(Exercise):
    whole: Game
    index: int
    """The number of actions before it."""
    comparison: Comparison

    @cached_property
    def id(self) -> str:
        record = self.whole.record
        moment = ",".join(map(str, (*record.supply, *record.actions[: self.index + 1])))
        return "own-" + sha256(moment.encode()).hexdigest()[:12]

    @cached_property
    def game(self) -> Game:
        return self.whole.rewound(self.index)

    @property
    def answer(self) -> Comparison:
        return self.comparison

    @property
    def cost(self) -> str:
        return words.honey(margin(self.comparison))

    @abstractmethod
    def heading(self) -> tuple[str, str]: ...

    def brief(self) -> Brief:
        played = self.answer.other
        about = _(
            "Played: {action}. It lost about {honey}.", action=words.brief(played), honey=self.cost
        )
        return Brief(*self.heading(), _("Find a better move."), about, played)

    def rule_at_once(self, action: Action) -> bool | None:
        if alike(action, self.answer.better):
            return True
        return False if alike(action, self.answer.other) else None


@dataclass(frozen=True, eq=False)
class OwnMistake(Mistake):
    day: date

    def heading(self) -> tuple[str, str]:
        return _("Your own mistakes"), words.day(self.day)

    @property
    def summary(self) -> str:
        turn = narration.turn_number(self.game.position)
        return _("Turn {number} lost {honey}", number=turn, honey=self.cost)


_found: dict[object, tuple[OwnMistake, ...]] = {}
"""Those of one list of reviews. Finding them replays ten games."""


def own(model: Model) -> tuple[OwnMistake, ...]:
    """The worst of each game that was reviewed lately, the latest game first."""
    reviews = tuple(kept.latest(model, _GAMES, tuple(Tally)))
    if reviews not in _found:
        _found.clear()
        _found[reviews] = _find(model, reviews, _worst)
    return tuple(mistake for mistake in _found[reviews] if not help_must_wait(model, mistake.whole))


def _find(
    model: Model,
    reviews: Iterable[tuple[Summary, Analysis]],
    chosen: Callable[[Iterable[Decision]], list[Decision]],
) -> tuple[OwnMistake, ...]:
    found = (
        OwnMistake(save.game, index, verdict.comparison, date.fromtimestamp(save.updated))
        for save, analysis in kept.with_saves(model, reviews)
        if save.game.position.over
        for index, verdict, _habit in chosen(analysis.decisions)
        if verdict.comparison
    )
    return tuple({mistake.id: mistake for mistake in found}.values())


def _worst(decisions: Iterable[Decision]) -> list[Decision]:
    clear = (decision for decision in decisions if decision.verdict.grade in _CLEAR)
    return sorted(clear, key=lambda decision: -decision.verdict.loss)[:_FROM_EACH]


def of_own(model: Model) -> Series:
    return Series(own(model), ["own"])


def of_habit(model: Model, habit: Habit) -> Series:
    """Every loss that it caused in the latest games without help, the costliest first."""
    reviews = kept.latest(model, _GAMES, [Tally.UNASSISTED])
    found = _find(model, reviews, lambda decisions: [d for d in decisions if d.habit is habit])
    allowed = (mistake for mistake in found if not help_must_wait(model, mistake.whole))
    costliest = sorted(allowed, key=lambda mistake: -mistake.comparison.gap)
    return Series(tuple(costliest), ["habit", habit.value])
