"""What a seat can tell a table besides its moves. See docs/protocol.md.

Each note has a *slot*. Of two in one slot, every device keeps that of the higher *precedence*, so
notes may arrive late, twice or in any order.
"""

import re
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from applejack.engine import parsing
from applejack.engine.players import MAX_NAME_LENGTH, MAX_PLAYERS

SEATS = range(MAX_PLAYERS)
HOLDERS = range(2**53)
_COUNTS = range(10**6)


class Join(NamedTuple):
    """Who holds a seat, and under what name."""

    seat: int
    holder: int
    """The same on each of a person's devices. Whoever came earlier has a lower one."""
    name: str
    settled: bool = False
    """They have played, which counts for more than having come first."""
    revision: int = 0
    signature: str = ""

    @property
    def by(self) -> int:
        return self.seat

    @property
    def is_reserved(self) -> bool:
        """Another device has made it, for someone who plays the seat by link."""
        return not self.holder and not self.settled

    @property
    def slot(self) -> str:
        return f"join {self.seat}"

    @property
    def precedence(self) -> tuple[int, ...]:
        return self.settled, -self.holder, self.revision


class Leave(NamedTuple):
    """A computer plays the seat from now on: by its person's wish, or after their silence."""

    seat: int
    by: int
    turn: int
    witness: int | None = None
    """The seat that signs it, if it has come by link."""
    signature: str = ""

    @property
    def slot(self) -> str:
        return f"leave {self.seat}"

    @property
    def precedence(self) -> tuple[int, ...]:
        return self.by == self.seat, -self.turn, -self.by


class PutAway(NamedTuple):
    """The game is given up unfinished."""

    by: int
    witness: int | None = None
    signature: str = ""

    @property
    def slot(self) -> str:
        return "put-away"

    @property
    def precedence(self) -> tuple[int, ...]:
        return (-self.by,)


class Word(StrEnum):
    HELLO = "hello"
    NICE_MOVE = "nice-move"
    THANKS = "thanks"
    GOOD_GAME = "good-game"


class Greeting(NamedTuple):
    by: int
    word: Word
    at: int
    """The number of actions played."""
    number: int
    """It counts the table's greetings, so that the latest is known."""
    signature: str = ""

    @property
    def slot(self) -> str:
        return f"greeting {self.by}"

    @property
    def precedence(self) -> tuple[int, ...]:
        return (self.number,)


Note = Join | Leave | PutAway | Greeting
_TYPES = {Join: "join", Leave: "leave", PutAway: "put-away", Greeting: "greeting"}


def signer(note: Note) -> int:
    witness = note.witness if isinstance(note, Leave | PutAway) else None
    return note.by if witness is None else witness


def outdoes(note: Note, other: Note | None) -> bool:
    return other is None or (note.precedence, note.signature) > (other.precedence, other.signature)


def merged(ours: Mapping[str, Note], others: Iterable[Note]) -> dict[str, Note]:
    kept = dict(ours)
    for note in others:
        if outdoes(note, kept.get(note.slot)):
            kept[note.slot] = note
    return kept


def write(note: Note) -> parsing.Fields:
    return {"type": _TYPES[type(note)], **note._asdict()}


def read(value: object) -> Note:
    data = parsing.fields(value)

    def whole(key: str, within: range) -> int:
        return parsing.whole(data.get(key), within)

    signature = parsing.text(data.get("signature"))
    parsing.require(re.fullmatch("(?:[0-9a-f]{128})?", signature))
    witness = None if data.get("witness") is None else whole("witness", SEATS)
    match data.get("type"):
        case "join":
            name, settled = read_name(data.get("name")), data.get("settled") is True
            seat, holder = whole("seat", SEATS), whole("holder", HOLDERS)
            return Join(seat, holder, name, settled, whole("revision", _COUNTS), signature)
        case "leave":
            seat, by = whole("seat", SEATS), whole("by", SEATS)
            return Leave(seat, by, whole("turn", _COUNTS), witness, signature)
        case "put-away":
            return PutAway(whole("by", SEATS), witness, signature)
        case "greeting":
            by, word = whole("by", SEATS), parsing.member(Word, data.get("word"))
            return Greeting(by, word, whole("at", _COUNTS), whole("number", _COUNTS), signature)
    raise parsing.DamagedError


def read_name(value: object) -> str:
    parsing.require(len(name := parsing.text(value)) <= MAX_NAME_LENGTH)
    return name
