"""How a game is shared between its players: not at all, by link, or each in a seat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from applejack.engine import parsing
from applejack.engine.players import Player
from applejack.store.saves.seat import Seat, read_seat, write_seat

KEYS = frozenset({"by_link", "seat", "unsent", "sent_redo"})


@dataclass(frozen=True)
class Here:
    """Everybody plays on this device."""

    unsent: ClassVar[int] = 0


@dataclass(frozen=True)
class ByLink:
    """The players send the game back and forth, and no device owns a seat."""

    unsent: int = 0
    """How many of the last actions were played here, and have yet to be sent to the others."""
    sent_redo: int = 0
    """How many of the undone actions had been sent, so that a redo leaves nothing to send."""


Sharing = Here | ByLink | Seat
HERE = Here()


def with_unsent(sharing: Sharing, actions: int) -> Sharing:
    if isinstance(sharing, Seat):
        return replace(sharing, unsent=actions)
    return ByLink(actions) if isinstance(sharing, ByLink) else sharing


def after(sharing: Sharing, played: int, redone: bool) -> Sharing:
    """After so many more actions here. `redone` is whether they were waiting for a redo."""
    if not isinstance(sharing, ByLink):
        return with_unsent(sharing, max(0, sharing.unsent + played))
    lead = sharing.unsent + played - (sharing.sent_redo if redone else 0)
    return ByLink(max(0, lead), max(0, -lead))


def write_sharing(sharing: Sharing) -> parsing.Fields:
    data: parsing.Fields = {"unsent": sharing.unsent} if sharing.unsent else {}
    match sharing:
        case ByLink(sent_redo=sent):
            return {"by_link": True, **data, **({"sent_redo": sent} if sent else {})}
        case Seat():
            return {"seat": write_seat(sharing), **data}
    return data


def read_sharing(data: parsing.Fields, players: Sequence[Player], actions: int) -> Sharing:
    unsent = parsing.whole(data.get("unsent", 0), range(actions + 1))
    if "seat" in data:
        return replace(read_seat(data["seat"], players), unsent=unsent)
    if data.get("by_link"):
        return ByLink(unsent, parsing.whole(data.get("sent_redo", 0), range(1000)))
    return HERE
