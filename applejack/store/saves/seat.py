"""A device's seat in a game whose people each play on their own. See docs/online.md."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from applejack.engine import parsing
from applejack.engine.game import Game
from applejack.engine.players import MAX_NAME_LENGTH, MAX_PLAYERS, Player
from applejack.engine.position import TURNS_EACH
from applejack.store.saves import notes
from applejack.store.saves.notes import Greeting, Join, Leave, Note, PutAway

STAND_IN = "medium"
"""The level that takes a seat which has been left."""
KEY = re.compile("[0-9a-f]{64}")
_SIGNATURE = re.compile("[0-9a-f]{128}")
_SEATS = {str(seat): seat for seat in range(MAX_PLAYERS)}
_ACTIONS = range(1000)

T = TypeVar("T")


class Keys(NamedTuple):
    table: str
    """Every seat has it. It opens the messages."""
    own: str
    """It signs for this seat."""
    public: Mapping[int, str]
    """Of every person's seat."""
    unclaimed: Mapping[int, str] = {}
    """The keys of the other seats that are not known to be taken."""
    protocol: int = 1
    """That of the release which made the table, whose players may not have updated yet."""


class Vouch(NamedTuple):
    """A seat's signature under its name and under the game's first so many actions."""

    actions: int
    name: str
    signature: str


class Role(StrEnum):
    SEATED = "seated"
    CLAIMING = "claiming"
    """It has an invitation, and has yet to hear from the relays whether the seat is free."""
    WATCHING = "watching"


@dataclass(frozen=True)
class Seat:
    number: int
    keys: Keys | None = field(default=None, hash=False)
    """Without them, the game can only go by link."""
    vouches: Mapping[int, Vouch] = field(default_factory=dict, hash=False)
    by_link: frozenset[int] = frozenset()
    """The seats that are known to do without the relays for now."""
    rematch: bool = False
    """Someone has begun the next game."""
    unsent: int = 0
    """How many of the last actions were played here, and have yet to be sent to the others."""
    role: Role = Role.SEATED
    holder: int = 0
    """As in `Join`. It is 0 for whoever has not come by a shared invitation."""
    name: str = ""
    """The one that this person has given, which goes with them to another seat."""
    notes: Mapping[str, Note] = field(default_factory=dict, hash=False)
    """By slot."""

    @property
    def joins(self) -> dict[int, Join]:
        return {note.seat: note for note in self.notes.values() if isinstance(note, Join)}

    @property
    def left(self) -> dict[int, Leave]:
        return {note.seat: note for note in self.notes.values() if isinstance(note, Leave)}

    @property
    def greetings(self) -> list[Greeting]:
        return [note for note in self.notes.values() if isinstance(note, Greeting)]

    @property
    def put_away(self) -> PutAway | None:
        return next((note for note in self.notes.values() if isinstance(note, PutAway)), None)

    @property
    def taken(self) -> set[int]:
        return {*self.joins, *self.left, *self.vouches}

    @property
    def plays(self) -> bool:
        return self.role is not Role.WATCHING and self.number not in self.left

    def playing(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """With a computer in each seat that has been left. The record keeps the person."""
        left = self.left
        return tuple(
            p._replace(computer=STAND_IN) if n in left else p for n, p in enumerate(players)
        )

    def noting(self, *news: Note) -> "Seat":
        return replace(self, notes=notes.merged(self.notes, news))

    def moved_to(self, number: int) -> "Seat":
        """To another of the seats whose keys it has."""
        if not self.keys or number == self.number:
            return self
        free = {**self.keys.unclaimed, self.number: self.keys.own}
        keys = self.keys._replace(own=free.pop(number), unclaimed=free)
        return replace(self, number=number, keys=keys)

    @property
    def online(self) -> bool:
        return self.keys is not None and self.number not in self.by_link

    @property
    def needs_links(self) -> bool:
        """Whether the relays alone would not bring a move to everybody."""
        return self.keys is None or bool(self.by_link - self.left.keys())

    def gains_keys_from(self, invited: "Seat") -> bool:
        """If two people take one game online at once, both end up with the same invitation."""
        if invited.keys and invited.role is Role.SEATED and self.role is not Role.SEATED:
            return True  # One's own seat, on a device that had opened the table's invitation.
        if not invited.keys or self.number not in (invited.number, *invited.keys.unclaimed):
            return False
        alone = self.taken <= {self.number}
        return not self.keys or (alone and invited.keys.table > self.keys.table)

    def without_vouches_after(self, actions: int) -> "Seat":
        standing = {seat: v for seat, v in self.vouches.items() if v.actions <= actions}
        return replace(self, vouches=standing)


def people(players: Sequence[Player]) -> list[int]:
    return [seat for seat, player in enumerate(players) if not player.computer]


def next_person(players: Sequence[Player], turn: int) -> int | None:
    """Whom the game waits for, since any device can play the computers' turns before theirs."""
    seats = (later % len(players) for later in range(turn, TURNS_EACH * len(players)))
    return next((seat for seat in seats if not players[seat].computer), None)


def owner(players: Sequence[Player], turn: int) -> int:
    """The person whose turn it is. A computer's goes with the person who moved before it."""
    for earlier in range(turn, -1, -1):
        if not players[seat := earlier % len(players)].computer:
            return seat
    return people(players)[0]


def owners(game: Game) -> list[int]:
    """Of each action."""
    return [owner(game.record.players, step.before.turn) for step in game.steps]


def rank(game: Game) -> tuple[int, int, tuple[str, ...]]:
    """Of two versions of a game, every device keeps the greater.

    Changes of owner count first, so a move that has been answered cannot be taken back.
    """
    handed_over = sum(one != other for one, other in pairwise(owners(game)))
    return handed_over, len(game.steps), tuple(map(str, game.record.actions))


def in_common(one: Sequence[object], other: Sequence[object]) -> int:
    """The number of actions with which both begin."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))


def write_seat(seat: Seat) -> dict[str, Any]:
    keys = seat.keys and {
        "table": seat.keys.table,
        "own": seat.keys.own,
        "public": _by_text(seat.keys.public),
        "unclaimed": _by_text(seat.keys.unclaimed),
        **({"protocol": seat.keys.protocol} if seat.keys.protocol > 1 else {}),
    }
    optional = {
        "keys": keys,
        "vouches": write_vouches(seat.vouches),
        "by_link": sorted(seat.by_link),
        "rematch": seat.rematch,
        "role": seat.role is not Role.SEATED and seat.role.value,
        "holder": seat.holder,
        "name": seat.name,
        "notes": [notes.write(seat.notes[slot]) for slot in sorted(seat.notes)],
    }
    return {"number": seat.number} | {key: value for key, value in optional.items() if value}


def read_seat(value: object, players: Sequence[Player]) -> Seat:
    data, seats = parsing.fields(value), people(players)
    keys = _read_keys(data["keys"]) if "keys" in data else None
    number, vouches = _read_number(data.get("number")), read_vouches(data.get("vouches", {}))
    by_link = frozenset(parsing.each(_read_number, data.get("by_link", [])))
    seat = Seat(
        number,
        keys,
        vouches,
        by_link,
        "rematch" in data,
        role=parsing.member(Role, data.get("role", Role.SEATED.value)),
        holder=parsing.whole(data.get("holder", 0), notes.HOLDERS),
        name=notes.read_name(data.get("name", "")),
    ).noting(*parsing.each(notes.read, data.get("notes", [])))
    named = {number, *seat.taken, *by_link, *(keys.unclaimed if keys else ())}
    named |= {note.by for note in seat.notes.values()}
    parsing.require(len(seats) > 1 and named <= set(seats))
    parsing.require(not keys or sorted(keys.public) == seats)
    return seat


def write_vouches(vouches: Mapping[int, Vouch]) -> dict[str, Any]:
    return _by_text({seat: list(vouch) for seat, vouch in vouches.items()})


def read_vouches(value: object) -> dict[int, Vouch]:
    return _by_seat(_read_vouch, value)


def _read_vouch(value: object) -> Vouch:
    match value:
        case [actions, str(name), str(signature)]:
            if len(name) <= MAX_NAME_LENGTH and _SIGNATURE.fullmatch(signature):
                return Vouch(parsing.whole(actions, _ACTIONS), name, signature)
    raise parsing.DamagedError


def _read_keys(value: object) -> Keys:
    data = parsing.fields(value)
    return Keys(
        _read_key(data.get("table")),
        _read_key(data.get("own")),
        _by_seat(_read_key, data.get("public")),
        _by_seat(_read_key, data.get("unclaimed")),
        parsing.whole(data.get("protocol", 1), range(1, 100)),
    )


def _read_key(value: object) -> str:
    parsing.require(KEY.fullmatch(key := parsing.text(value)))
    return key


def _read_number(value: object) -> int:
    return parsing.whole(value, range(MAX_PLAYERS))


def _by_text(by_seat: Mapping[int, Any]) -> dict[str, Any]:
    return {str(seat): by_seat[seat] for seat in sorted(by_seat)}


def _by_seat(read: Callable[[object], T], value: object) -> dict[int, T]:
    data = parsing.fields(value)
    parsing.require(data.keys() <= _SEATS.keys())
    return {_SEATS[seat]: read(entry) for seat, entry in data.items()}
