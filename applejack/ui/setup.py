"""The options for a new game."""

from dataclasses import replace
from typing import NamedTuple

from applejack.engine.box import VARIETIES
from applejack.engine.game import Game
from applejack.engine.record import MAX_PLAYERS, Player, Record
from applejack.ui.saves import Campaign, Save

VARIANTS = ("side-b", "tokens", "reserve")


class Setup(NamedTuple):
    players: int = 2
    seats: tuple[Player, ...] = (Player(""),) * MAX_PLAYERS
    """All four, so that a name survives a change in the number of players."""
    variants: frozenset[str] = frozenset()
    tokens: tuple[str, ...] | None = None
    """A chosen order for the apple tokens, or None for a random one."""

    @classmethod
    def like(cls, record: Record, chosen_order: bool = False) -> "Setup":
        players = record.players
        played = (players[0].orchard != "A", record.harvest_order is not None, record.reserve)
        variants = frozenset(name for name, on in zip(VARIANTS, played, strict=True) if on)
        tokens = record.harvest_order if chosen_order else None
        return cls(len(players), players + cls().seats[len(players) :], variants, tokens)

    def with_seat(self, seat: int, player: Player) -> "Setup":
        return self._replace(seats=(*self.seats[:seat], player, *self.seats[seat + 1 :]))

    def with_token_earlier(self, variety: str) -> "Setup":
        """The first token goes round to the end."""
        tokens = list(self.tokens or VARIETIES)
        index = tokens.index(variety)
        tokens.insert(index - 1 if index else len(tokens), tokens.pop(index))
        return self._replace(tokens=tuple(tokens))

    def start(self, kept: tuple[int, ...] = (), campaign: Campaign | None = None) -> Save:
        return Save(self.deal(kept=kept), campaign=campaign, chosen_order=bool(self.tokens))

    def deal(self, seed: str | None = None, kept: tuple[int, ...] = ()) -> Game:
        seats = self.seats[: self.players]
        record = Game.new(
            [seat.name for seat in seats],
            seed=seed,
            side_b="side-b" in self.variants,
            apple_tokens="tokens" in self.variants,
            reserve="reserve" in self.variants,
            kept=kept,
        ).record
        players = zip(record.players, seats, strict=True)
        return Game.from_record(
            replace(
                record,
                players=tuple(dealt._replace(computer=seat.computer) for dealt, seat in players),
                harvest_order=record.harvest_order and (self.tokens or record.harvest_order),
            )
        )


def same_deal(record: Record) -> Game:
    return Game.from_record(replace(record, actions=(), assisted=False))
