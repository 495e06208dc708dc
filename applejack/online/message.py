"""What one device tells the others: all that it knows of the game."""

from collections.abc import Mapping
from typing import NamedTuple

from applejack.engine import parsing
from applejack.engine.actions import Action
from applejack.engine.players import MAX_PLAYERS
from applejack.engine.position import TURNS_EACH
from applejack.store.fields import compact, of_version
from applejack.store.saves.save import Save
from applejack.store.saves.seat import Vouch, read_vouches, write_vouches

VERSION = 1
MAX_LENGTH = 8000
_MOST_ACTIONS = 2 * TURNS_EACH * MAX_PLAYERS


class Message(NamedTuple):
    actions: tuple[Action, ...]
    vouches: Mapping[int, Vouch]
    rematch: bool = False

    @classmethod
    def of(cls, save: Save) -> "Message":
        assert save.seat
        return cls(save.game.record.actions, save.seat.vouches, save.seat.rematch)

    def to_text(self) -> str:
        """The same message always gives the same text."""
        actions = ",".join(map(str, self.actions))
        body = {"actions": actions, "vouches": write_vouches(self.vouches), "rematch": self.rematch}
        return compact({"version": VERSION} | body)

    @classmethod
    def from_text(cls, text: str) -> "Message":
        """Any text at all gives a message, a DamagedError or a NewerError, and quickly."""
        parsing.require(len(text) <= MAX_LENGTH)
        data = of_version(VERSION, parsing.json_fields(text))
        joined = parsing.text(data.get("actions"))
        listed = joined.split(",") if joined else []
        parsing.require(data["version"] == VERSION and len(listed) <= _MOST_ACTIONS)
        actions, vouches = parsing.each(parsing.action, listed), read_vouches(data.get("vouches"))
        return cls(actions, vouches, data.get("rematch") is True)
