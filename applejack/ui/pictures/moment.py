"""What a picture of a game is of. It holds a position and no game, so nothing that is hidden."""

from datetime import date
from typing import NamedTuple

from applejack.engine.actions import Pasture, Plant
from applejack.engine.game import Game
from applejack.engine.players import Player
from applejack.engine.position import Position
from applejack.ui.text import words
from applejack.ui.text.i18n import _


class Move(NamedTuple):
    seat: int
    cell: str


class Moment(NamedTuple):
    position: Position
    players: tuple[Player, ...]
    seat: int | None = None
    """The one whose orchard is shown alone. None is the whole table."""
    move: Move | None = None
    """The one to mark."""
    group: str | None = None
    """The variety whose groups are marked."""
    daily: date | None = None
    helped: bool = False

    @classmethod
    def of(
        cls,
        game: Game | Position,
        seat: int | None = None,
        last_move: bool = False,
        group: str | None = None,
    ) -> "Moment":
        """A position has no names, and no last move."""
        if isinstance(game, Position):
            return cls(game, (Player(""),) * game.players, seat, None, group)
        move, day = last_placement(game, seat) if last_move else None, game.record.daily
        daily = date.fromisoformat(day) if day else None
        return cls(
            game.position, game.record.players, seat, move, group, daily, game.record.assisted
        )

    @property
    def seats(self) -> list[int]:
        return list(range(len(self.players))) if self.seat is None else [self.seat]

    @property
    def names(self) -> tuple[str, ...]:
        """Nobody is "You" to a reader."""
        return words.names(
            tuple(
                player
                if player.computer or player.name.strip()
                else player._replace(name=_("Player {n}", n=seat + 1))
                for seat, player in enumerate(self.players)
            )
        )

    @property
    def shows_offer(self) -> bool:
        return self.seat is None and not self.position.over


def last_placement(game: Game, seat: int | None) -> Move | None:
    """That seat's, or anyone's."""
    for before, action, _events, _after in reversed(game.steps):
        if isinstance(action, Plant | Pasture) and seat in (None, before.seat):
            return Move(before.seat, action.cell)
    return None
