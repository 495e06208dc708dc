"""What one device tells the others. See docs/protocol.md."""

from collections.abc import Mapping
from typing import NamedTuple

from applejack.engine import parsing
from applejack.engine.actions import Action
from applejack.engine.players import MAX_PLAYERS
from applejack.engine.position import TURNS_EACH
from applejack.store.fields import compact, of_version
from applejack.store.saves import notes
from applejack.store.saves.notes import Note
from applejack.store.saves.seat import Vouch, read_vouches, write_vouches

VERSION = 2
MAX_LENGTH = 8000
_MOST_ACTIONS = 2 * TURNS_EACH * MAX_PLAYERS


class Moves(NamedTuple):
    """The whole game so far, so that any one of these fills any gap."""

    actions: tuple[Action, ...]
    vouches: Mapping[int, Vouch]


class Rematch(NamedTuple):
    """The next game has begun. Every device works out the same one, so it needs no fields."""


Message = Moves | Rematch | Note


def write(message: Message) -> str:
    """The same message always gives the same text."""
    match message:
        case Moves():
            fields = {"type": "moves", **_moves_fields(message)}
        case Rematch():
            fields = {"type": "rematch"}
        case _:
            fields = notes.write(message)
    return compact({"version": VERSION, **fields})


def write_version_1(moves: Moves, rematch: bool) -> str:
    return compact({"version": 1, **_moves_fields(moves), "rematch": rematch})


def read(text: str) -> tuple[Message, ...]:
    """Any text at all gives messages, a DamagedError or a NewerError, and quickly."""
    parsing.require(len(text) <= MAX_LENGTH)
    data = of_version(VERSION, parsing.json_fields(text))
    match data["version"], data.get("type"):
        case 1, _:
            return (_moves(data), Rematch()) if data.get("rematch") is True else (_moves(data),)
        case 2, "moves":
            return (_moves(data),)
        case 2, "rematch":
            return (Rematch(),)
        case 2, _:
            return (notes.read(data),)
    raise parsing.DamagedError


def _moves_fields(moves: Moves) -> parsing.Fields:
    return {"actions": ",".join(map(str, moves.actions)), "vouches": write_vouches(moves.vouches)}


def _moves(data: parsing.Fields) -> Moves:
    joined = parsing.text(data.get("actions"))
    listed = joined.split(",") if joined else []
    parsing.require(len(listed) <= _MOST_ACTIONS)
    return Moves(parsing.each(parsing.action, listed), read_vouches(data.get("vouches")))
