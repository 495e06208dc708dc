"""What the table is given: a position, what to say about it, and a way of judging a try."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple

from applejack.bots.coach.comparing import Comparison, compare
from applejack.bots.thinking import Thinking
from applejack.engine.actions import Action
from applejack.engine.game import Game
from applejack.store.puzzles import Mark


class Ruling(NamedTuple):
    right: bool
    comparison: Comparison | None = None
    """The answer against the try, if that was worked out on the way."""


class Brief(NamedTuple):
    """An exercise in the page's language."""

    title: str
    detail: str
    """Which one it is, in a word or two."""
    task: str
    about: str
    instead_of: Action | None = None
    """The move that was played here."""


class Exercise(ABC):
    @property
    @abstractmethod
    def id(self) -> str:
        """The same on every device."""

    @property
    @abstractmethod
    def game(self) -> Game:
        """Up to the moment at which the move is to be found."""

    @property
    @abstractmethod
    def answer(self) -> Comparison:
        """The best move, against the one that was played or else the runner-up."""

    @abstractmethod
    def brief(self) -> Brief: ...

    @abstractmethod
    def rule_at_once(self, action: Action) -> bool | None:
        """Whether a try is right. None leaves it to `rule`."""

    def rule(self, action: Action) -> Thinking[Ruling]:
        comparison = yield from self.compare(self.answer.better, action)
        return Ruling(bool(self.rule_at_once(action)), comparison)

    def compare(self, better: Action, other: Action) -> Thinking[Comparison]:
        return compare(self.game.position, better, other, for_lead=self.answer.for_lead)


class Series(NamedTuple):
    """Exercises that are done one after another."""

    exercises: tuple[Exercise, ...]
    source: Any
    """What a reload makes it from, as JSON."""
    kept: bool = True
    """Progress is stored, and so what is unsolved comes round again."""

    def resumed(self, marks: Mapping[str, Mark]) -> Exercise | None:
        """Where it was left, or the beginning once all is solved."""
        return _unsolved(self.exercises, marks) or next(iter(self.exercises), None)

    def after(self, exercise: Exercise, marks: Mapping[str, Mark]) -> Exercise | None:
        place = self.exercises.index(exercise)
        earlier, later = self.exercises[:place], self.exercises[place + 1 :]
        return _unsolved(later + earlier, marks) if self.kept else next(iter(later), None)

    def find(self, exercise_id: str) -> Exercise | None:
        return next((exercise for exercise in self.exercises if exercise.id == exercise_id), None)


def _unsolved(exercises: tuple[Exercise, ...], marks: Mapping[str, Mark]) -> Exercise | None:
    """An answer that has been seen waits until the others have had their turn."""
    waiting = [exercise for exercise in exercises if not marks.get(exercise.id, Mark.NEW).solved]
    return min(waiting, key=lambda exercise: marks.get(exercise.id) is Mark.SEEN, default=None)
