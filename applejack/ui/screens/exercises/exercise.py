"""What the table is given: a position, what to say about it, and a way of judging a try."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from applejack.bots.coach.comparing import Comparison, compare
from applejack.bots.coach.judging import judge
from applejack.bots.thinking import Thinking
from applejack.engine.actions import Action
from applejack.engine.game import Game
from applejack.store.progress.puzzles import Mark


class Ruling(NamedTuple):
    right: bool
    comparison: Comparison | None = None
    """What an `Attempt` holds, if that was worked out on the way."""


class Brief(NamedTuple):
    """An exercise in the page's language."""

    title: str
    detail: str
    """Which one it is, in a word or two."""
    task: str
    about: str
    instead_of: Action | None = None
    """The move that was played here."""
    comment: str = ""
    """Its author's, which waits for the answer."""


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
    def answer(self) -> Comparison | None:
        """The best move, against the one that was played, or the runner-up, or else itself.

        None while `work_out` has yet to find it.
        """

    def work_out(self) -> Thinking[Comparison]:
        """The answer, which most exercises know from the start."""
        yield from ()
        assert self.answer
        return self.answer

    @abstractmethod
    def brief(self) -> Brief: ...

    @abstractmethod
    def rule_at_once(self, action: Action) -> bool | None:
        """Whether a try is right. None leaves it to `rule`."""

    def rule(self, action: Action) -> Thinking[Ruling]:
        """As the review would: a move is right unless it clearly loses honey."""
        position, answer = self.game.position, (yield from self.work_out())
        verdict = yield from judge(position, action, answer.better, for_lead=answer.for_lead)
        return Ruling(False, verdict.comparison) if verdict.loss else Ruling(True)

    def case_for(self, action: Action) -> Thinking[Comparison]:
        """What speaks for another right move than the answer."""
        answer = yield from self.work_out()
        comparison = yield from self.compare(action, answer.other)
        return comparison if comparison.lead else answer

    def compare(self, better: Action, other: Action) -> Thinking[Comparison]:
        for_lead = (yield from self.work_out()).for_lead
        return (yield from compare(self.game.position, better, other, for_lead=for_lead))


class Series(NamedTuple):
    """Exercises that are done one after another."""

    exercises: tuple[Exercise, ...]
    source: object
    """What a reload makes it from, as JSON."""
    kept: bool = True
    """Progress is stored, and so what is unsolved comes round again."""

    def resumed(self, marks: Mapping[str, Mark]) -> Exercise | None:
        """Where it was left, or the beginning once all is solved."""
        return _unsolved(self.exercises, marks) or next(iter(self.exercises), None)

    def after(self, exercise: Exercise, marks: Mapping[str, Mark]) -> Exercise | None:
        place = self.exercises.index(exercise)
        earlier, later = self.exercises[:place], self.exercises[place + 1 :]
        return _unsolved(later + earlier, marks)

    def find(self, exercise_id: str) -> Exercise | None:
        return next((exercise for exercise in self.exercises if exercise.id == exercise_id), None)


def _unsolved(exercises: tuple[Exercise, ...], marks: Mapping[str, Mark]) -> Exercise | None:
    """An answer that has been seen waits until the others have had their turn."""
    waiting = [exercise for exercise in exercises if not marks.get(exercise.id, Mark.NEW).solved]
    return min(waiting, key=lambda exercise: marks.get(exercise.id) is Mark.SEEN, default=None)
