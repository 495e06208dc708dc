"""The options for a new game."""

import os
from dataclasses import replace
from enum import Enum
from typing import NamedTuple, Protocol

from applejack.engine.box import VARIETIES
from applejack.engine.game import Game
from applejack.engine.players import FACES, MAX_PLAYERS, Player, colours
from applejack.engine.record import Record

MOST_SITTING_OUT = 8


class Variant(Enum):
    SIDE_B = "side-b"
    TOKENS = "tokens"
    RESERVE = "reserve"


class Starter(Enum):
    """Who begins."""

    RANDOM = "random"
    FIRST_SEAT = "first"


class _Dealt(Protocol):
    """A record, or a skim of one."""

    @property
    def players(self) -> tuple[Player, ...]: ...
    @property
    def harvest_order(self) -> tuple[str, ...] | None: ...
    @property
    def reserve(self) -> bool: ...


def variants_of(game: _Dealt) -> frozenset[Variant]:
    played = {
        Variant.SIDE_B: game.players[0].orchard != "A",
        Variant.TOKENS: game.harvest_order is not None,
        Variant.RESERVE: game.reserve,
    }
    return frozenset(variant for variant, on in played.items() if on)


def is_known(player: Player) -> bool:
    return bool(player.name.strip()) and not player.computer


class Setup(NamedTuple):
    players: int = 2
    seats: tuple[Player, ...] = (Player(""),) * MAX_PLAYERS
    """At least four. Those after the `players` are the rest of the household, who sit out."""
    variants: frozenset[Variant] = frozenset()
    tokens: tuple[str, ...] | None = None
    """A chosen order for the apple tokens, or None for a random one."""
    starter: Starter = Starter.FIRST_SEAT
    """`Save.dealt` draws the lot. `deal` takes the seats as they are."""

    @property
    def seated(self) -> tuple[Player, ...]:
        """The others sit this game out."""
        return self.seats[: self.players]

    @classmethod
    def like(cls, record: Record, chosen_order: bool = False) -> "Setup":
        players = record.players
        tokens = record.harvest_order if chosen_order else None
        return cls(len(players), players + cls().seats[len(players) :], variants_of(record), tokens)

    @property
    def chosen_order(self) -> bool:
        return self.tokens is not None

    def with_seat(self, seat: int, player: Player) -> "Setup":
        return self._replace(seats=(*self.seats[:seat], player, *self.seats[seat + 1 :]))

    def with_newcomer(self, seat: int, player: Player) -> "Setup":
        """A person with a name who gives up the seat stays in the household."""
        leaving = self.seats[seat]
        stays = (leaving,) if is_known(leaving) else ()
        seats = (*self.with_seat(seat, player).seats, *stays)
        others = [known for known in seats[MAX_PLAYERS:] if is_known(known)]
        return self._replace(seats=(*seats[:MAX_PLAYERS], *others[-MOST_SITTING_OUT:]))

    def with_member(self, seat: int, member: int) -> "Setup":
        """One of those who sit out takes the seat."""
        return self.with_seat(member, Player("")).with_newcomer(seat, self.seats[member])

    @property
    def sitting_out(self) -> dict[int, Player]:
        seats = enumerate(self.seats)
        return {place: seat for place, seat in seats if place >= self.players and is_known(seat)}

    def dressed(self) -> "Setup":
        """With a face and a colour for each person at the table, which a lot cannot change."""
        seated = self.seated
        taken = {player.face for player in seated}
        free = (face for face in FACES if face not in taken)
        dressed = (
            p if p.computer else p._replace(face=p.face or next(free), colour=colour)
            for p, colour in zip(seated, colours(seated), strict=True)
        )
        return self._replace(seats=(*dressed, *self.seats[self.players :]))

    def with_colour(self, seat: int, colour: str) -> "Setup":
        """Whoever has it gets this seat's in exchange."""
        setup, worn = self, colours(self.seated)
        if colour in worn and not self.seats[other := worn.index(colour)].computer:
            setup = setup.with_seat(other, self.seats[other]._replace(colour=worn[seat]))
        return setup.with_seat(seat, self.seats[seat]._replace(colour=colour))

    def draw_lot(self) -> int | None:
        """The seat that is to begin, or None if that is not left to chance."""
        if self.starter is Starter.FIRST_SEAT or self.players == 1:
            return None
        return int.from_bytes(os.urandom(4)) % self.players

    def starting_with(self, seat: int) -> "Setup":
        """The first seat of a record always begins, so the table is turned. Neighbours stay so."""
        seated, spare = self.seated, self.seats[self.players :]
        return self._replace(seats=seated[seat:] + seated[:seat] + spare)

    def with_token_earlier(self, variety: str) -> "Setup":
        """The first token goes round to the end."""
        tokens = list(self.tokens or VARIETIES)
        index = tokens.index(variety)
        tokens.insert(index - 1 if index else len(tokens), tokens.pop(index))
        return self._replace(tokens=tuple(tokens))

    def deal(self, seed: str | None = None, kept: tuple[int, ...] = ()) -> Game:
        seats = self.seated
        record = Game.new(
            [seat.name for seat in seats],
            seed=seed,
            side_b=Variant.SIDE_B in self.variants,
            apple_tokens=Variant.TOKENS in self.variants,
            reserve=Variant.RESERVE in self.variants,
            kept=kept,
        ).record
        players = zip(record.players, seats, strict=True)
        return Game.from_record(
            replace(
                record,
                players=tuple(
                    s._replace(orchard=dealt.orchard, unknown="{}") for dealt, s in players
                ),
                harvest_order=record.harvest_order and (self.tokens or record.harvest_order),
            )
        )


def same_deal(game: Game) -> Game:
    return game.rewound(0).amended(assisted=False, comments={})
