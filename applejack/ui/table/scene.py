"""What the table's views are given: a position and how to show it, never the supply's order."""

from typing import NamedTuple

from applejack.engine.actions import Action, Plant
from applejack.engine.events import Event
from applejack.engine.game import Game, Step
from applejack.engine.orchard import Orchard
from applejack.engine.players import Player, only_person
from applejack.engine.position import Position
from applejack.ui.table.choice import Choice
from applejack.ui.table.trial import Trial, tried

_RECENT_STEPS = 12
"""More than a round, since a turn has two actions at most."""


class Scene(NamedTuple):
    position: Position
    players: tuple[Player, ...]
    seat: int
    """Whose orchard is in the middle."""
    moment: int
    """The number of actions played."""
    recent: tuple[Step, ...]
    live: bool = False
    """Whether a person may act."""
    choice: Choice = Choice()
    proposal: Action | None = None
    marks: tuple[Action, ...] = ()
    """Moves to point out on the board."""
    only_marks: bool = False
    """No other cell is to tempt with its honey."""
    you: int | None = None
    """The seat that the page calls "you"."""
    awaited: int | None = None
    """The person on another device who must act next."""
    follow_up: Plant | None = None
    """What the move in view prepares for the turn after."""

    @property
    def shared(self) -> bool:
        """Whether several people take turns at this one screen."""
        return self.you is None and not all(player.computer for player in self.players)

    @property
    def events(self) -> tuple[Event, ...]:
        """Those of the last action."""
        return self.recent[-1].events if self.recent else ()

    @property
    def trial(self) -> Trial | None:
        """The placement that the player to move has laid out, and not yet confirmed."""
        action = self.choice.placing(self.position)
        return tried(self.position, action) if action else None

    @property
    def orchard(self) -> Orchard:
        """The one in the middle, with the tile that is being tried in it."""
        trial = self.trial if self.seat == self.position.seat else None
        return (trial.after if trial else self.position).orchards[self.seat]

    @classmethod
    def after(cls, game: Game) -> "Scene":
        """The table as the last action left it, with that player's orchard in view."""
        steps = game.steps
        seat = steps[-1].before.seat if steps else 0
        scene = cls(game.position, game.record.players, seat, len(steps), steps[-_RECENT_STEPS:])
        return scene._replace(you=only_person(scene.players))
