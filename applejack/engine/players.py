"""A player, as a record has it. See docs/records.md."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from applejack.engine.box import B_SIDES
from applejack.engine.errors import N_, RecordError, excerpt

LEVELS = ("gentle", "easy", "medium", "keen", "hard", "master")
FACES = ("farmer", "plaits", "cap", "curls", "bun", "beard")
COLOURS = ("red", "blue", "purple", "teal", "pink", "amber")
"""A seat that has chosen none gets the one in its own place, if that is free."""
HEAD_STARTS = range(1, 61)
MAX_PLAYERS = 4
MAX_NAME_LENGTH = 40


class Player(NamedTuple):
    name: str
    orchard: str = "A"
    computer: str | None = None
    unknown: str = "{}"
    """Keys that another program added, as JSON text so that a player stays hashable."""
    head_start: int = 0
    face: str | None = None
    colour: str | None = None

    def to_data(self) -> dict[str, Any]:
        optional = {key: getattr(self, key) for key in ("computer", "head_start", "face", "colour")}
        given = {key: value for key, value in optional.items() if value}
        return {"name": self.name, "orchard": self.orchard, **json.loads(self.unknown), **given}

    @classmethod
    def from_data(cls, number: int, data: object, with_head_start: bool = True) -> "Player":
        """`number` counts from 1. In version 1 of the record, `head_start` means nothing."""
        if not isinstance(data, dict):
            raise RecordError(N_("player {number} needs a name and an orchard"), number=number)
        rest = dict(data)
        name, orchard, computer = (rest.pop(key, None) for key in ("name", "orchard", "computer"))
        if not isinstance(name, str) or len(name) > MAX_NAME_LENGTH:
            raise RecordError(
                N_("the name of player {number} must be text of up to 40 characters"), number=number
            )
        if orchard not in ("A", *B_SIDES):
            raise RecordError(
                N_("the orchard of player {number} must be A or B1 to B4, not {value}"),
                number=number,
                value=excerpt(orchard),
            )
        if computer not in (None, *LEVELS):
            raise RecordError(
                N_('"computer" must be gentle, easy, medium, keen, hard or master, not {value}'),
                value=excerpt(computer),
            )
        head_start = rest.pop("head_start", None) if with_head_start else None
        if head_start is not None and not is_head_start(head_start):
            raise RecordError(
                N_("the head start of player {number} must be 1 to 60 honey, not {value}"),
                number=number,
                value=excerpt(head_start),
            )
        # Other programs may have used these two keys in ways of their own.
        face = rest.pop("face") if rest.get("face") in FACES else None
        colour = rest.pop("colour") if rest.get("colour") in COLOURS else None
        return cls(name, orchard, computer, json.dumps(rest), head_start or 0, face, colour)


def is_head_start(value: object) -> bool:
    return type(value) is int and value in HEAD_STARTS


def has_head_start(players: Sequence[Player]) -> bool:
    return any(player.head_start for player in players)


def only_person(players: Sequence[Player]) -> int | None:
    """The seat of the one player who is no computer, whom the page may call "you"."""
    seats = [seat for seat, player in enumerate(players) if not player.computer]
    return seats[0] if len(seats) == 1 else None


def colours(players: Sequence[Player]) -> tuple[str, ...]:
    """Each seat's colour. No two are alike, and those that were chosen come first."""
    given: dict[int, str] = {}
    wishes = [*enumerate(player.colour for player in players), *enumerate(COLOURS[: len(players)])]
    wishes += [(seat, colour) for seat in range(len(players)) for colour in COLOURS]
    for seat, colour in wishes:
        if colour and colour not in given.values():
            given.setdefault(seat, colour)
    return tuple(given[seat] for seat in range(len(players)))
