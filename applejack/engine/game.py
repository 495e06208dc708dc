"""A game is a position together with what the table hides: the supply's order, and the past."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from applejack.engine import comments, turn
from applejack.engine.actions import Action, parse_action
from applejack.engine.box import B_SIDES, TILES, VARIETIES
from applejack.engine.deal import set_up, shuffled
from applejack.engine.errors import N_, IllegalActionError, RecordError
from applejack.engine.events import Event
from applejack.engine.players import Player
from applejack.engine.position import Position
from applejack.engine.record import Record


class Step(NamedTuple):
    """One action, with the positions on either side of it."""

    before: Position
    action: Action
    events: tuple[Event, ...]
    after: Position

    @property
    def revealed(self) -> bool:
        """Whether a tile came out of the supply."""
        return len(self.after.unseen) < len(self.before.unseen)


@dataclass(frozen=True, repr=False)
class Game:
    """Immutable: `play` returns the game that follows."""

    record: Record
    position: Position
    steps: tuple[Step, ...] = ()

    @classmethod
    def new(
        cls,
        names: Sequence[str],
        *,
        seed: int | str | None = None,
        side_b: bool = False,
        apple_tokens: bool = False,
        reserve: bool = False,
        kept: Sequence[int] = (),
    ) -> "Game":
        """Shuffle and deal. The same seed gives the same deal in every release."""
        if isinstance(names, str):
            raise TypeError(f"names must be a list of names, such as [{names!r}]")
        seed = os.urandom(16).hex() if seed is None else seed
        sides = shuffled(B_SIDES, seed) if side_b else ("A",)
        record = Record(
            players=tuple(Player(name, sides[i % len(sides)]) for i, name in enumerate(names)),
            supply=shuffled((tile for tile in TILES if tile not in kept), seed),
            reserve=reserve,
            harvest_order=shuffled(VARIETIES, seed) if apple_tokens else None,
            kept=tuple(kept),
        )
        # Checked as if it were read, so that every game can be written and read again.
        return cls.from_record(Record.from_data(record.to_data()))

    @classmethod
    def from_record(cls, record: Record) -> "Game":
        game = cls(replace(record, actions=()), set_up(record))
        for number, action in enumerate(record.actions, start=1):
            try:
                game = game.play(action)
            except IllegalActionError as error:
                raise RecordError(
                    N_("action {number} ({action}) is illegal: {why}"),
                    number=number,
                    action=action,
                    why=error,
                ) from None
        return game

    def play(self, action: Action | str) -> "Game":
        if isinstance(action, str):
            action = parse_action(action)
        dealt = len(self.record.supply) - len(self.position.unseen)
        position, events = turn.play(self.position, action, iter(self.record.supply[dealt:]))
        return Game(
            replace(self.record, actions=(*self.record.actions, action)),
            position,
            (*self.steps, Step(self.position, action, events, position)),
        )

    @property
    def positions(self) -> list[Position]:
        """The one before each action, and the one after the last."""
        return [*(step.before for step in self.steps), self.position]

    def rewound(self, actions: int) -> "Game":
        """The game as it stood after its first so many actions, with the comments up to there."""
        if actions >= len(self.steps):
            return self
        played = self.record.actions[:actions]
        so_far = {at: text for at, text in self.record.comments.items() if at <= len(played)}
        record = replace(self.record, actions=played, comments=so_far)
        return Game(record, self.steps[actions].before, self.steps[:actions])

    def amended(self, **keys: Any) -> "Game":
        """With other values for keys of its record that have no bearing on play."""
        return replace(self, record=replace(self.record, **keys))

    def commented(self, at: int, text: str) -> "Game":
        """With this comment on the moment after `at` actions. A blank one deletes what is there."""
        written = {**self.record.comments, at: text}
        return self.amended(comments=comments.read(written, len(self.steps)))

    def to_json(self) -> str:
        """The game's record, on one line."""
        return json.dumps(self.record.to_data())

    def __repr__(self) -> str:
        names = [player.name for player in self.record.players]
        return f"<Game of {names} after {len(self.steps)} actions>"
