"""The last round, as the person who is to move again has seen it."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from applejack.engine import events as ev
from applejack.engine.actions import Pasture, Plant
from applejack.engine.game import Step
from applejack.engine.position import Position
from applejack.ui.table.trial import Trial, tried

E = TypeVar("E", bound=ev.Payment)


class Round(NamedTuple):
    position: Position
    steps: tuple[Step, ...]

    @classmethod
    def up_to(cls, position: Position, steps: Sequence[Step]) -> "Round":
        since = position.turn - position.players
        return cls(position, tuple(step for step in steps if step.before.turn >= since))

    @property
    def move(self) -> Trial | None:
        """The person's own placement."""
        for before, action, _events, _after in self.steps:
            if before.seat == self.position.seat and isinstance(action, Plant | Pasture):
                return tried(before, action)
        return None

    def paid(self, kind: type[E]) -> list[E]:
        """The person's own payments, whoever's turn they came in."""
        events = (event for step in self.steps for event in step.events)
        return [e for e in events if isinstance(e, kind) and e.seat == self.position.seat]
