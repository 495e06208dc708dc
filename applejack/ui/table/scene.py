"""What the table's views are given: a position and how to show it, never the supply's order."""

from dataclasses import replace
from typing import NamedTuple

from applejack.engine.actions import Action, Pasture, Plant
from applejack.engine.box import TILES
from applejack.engine.events import Event
from applejack.engine.game import Game
from applejack.engine.orchard import Plot
from applejack.engine.position import Position
from applejack.engine.record import Player
from applejack.ui.table.choice import Choice


class Scene(NamedTuple):
    position: Position
    players: tuple[Player, ...]
    seat: int
    """Whose orchard is in the middle."""
    moment: int
    """The number of actions played."""
    events: tuple[Event, ...]
    """Those of the last action."""
    live: bool = False
    """Whether a person may act."""
    choice: Choice = Choice()
    proposal: Action | None = None
    marks: tuple[Action, ...] = ()
    """Moves to point out on the board."""
    only_marks: bool = False
    """No other cell is to tempt with its honey."""
    recap: str = ""
    """The last turn in a few words, if it was someone else's."""

    @property
    def trying(self) -> Plant | Pasture | None:
        """The placement that is laid out in the orchard in view, and not yet confirmed."""
        return self.choice.placing(self.position) if self.seat == self.position.seat else None

    @property
    def tried(self) -> Position:
        """The position with that tile in the orchard, and nothing else changed."""
        action, orchards = self.trying, list(self.position.orchards)
        if not isinstance(action, Plant):
            return self.position
        plot = Plot(TILES[action.tile], action.rotation)
        orchards[self.seat] = orchards[self.seat].with_plot(action.cell, plot)
        return replace(self.position, orchards=tuple(orchards))

    @classmethod
    def after(cls, game: Game) -> "Scene":
        """The table as the last action left it, with that player's orchard in view."""
        last = game.steps[-1] if game.steps else None
        seat, events = (last.before.seat, last.events) if last else (0, ())
        return cls(game.position, game.record.players, seat, len(game.steps), events)
