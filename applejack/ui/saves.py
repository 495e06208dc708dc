"""A saved game: a record, and the little that the page remembers about it. See docs/storage.md."""

import json
import os
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from applejack.engine.actions import Action, parse_action
from applejack.engine.errors import N_, ApplejackError
from applejack.engine.game import Game
from applejack.engine.record import LEVELS, Player, Record

VERSION = 1


class SaveError(ApplejackError):
    """Something stored cannot be read."""


def new_id() -> str:
    return os.urandom(6).hex()


class Campaign(NamedTuple):
    id: str
    scores: tuple[int, ...] = ()
    """Those of its earlier games."""


@dataclass(frozen=True)
class Save:
    game: Game
    id: str = field(default_factory=new_id)
    updated: int = 0
    """Seconds since 1970."""
    redo: tuple[Action, ...] = ()
    campaign: Campaign | None = None
    guest: bool = False
    """Begun by someone else, and so left out of the statistics."""
    beat: int | None = None
    """The score that came with a shared deal."""
    par: tuple[Action, ...] = ()
    """The master's game on this deal."""

    def assisted(self) -> "Save":
        record = replace(self.game.record, assisted=True)
        return replace(self, game=replace(self.game, record=record))

    def to_text(self) -> str:
        position = self.game.position
        optional = {
            "scores": position.over and [score.total for score in position.scores],
            "redo": [str(action) for action in self.redo],
            "campaign": self.campaign and self.campaign._asdict(),
            "guest": self.guest,
            "par": [str(action) for action in self.par],
        }
        data = {
            "version": VERSION,
            "updated": self.updated,
            "record": self.game.record.to_data(),
            **{key: value for key, value in optional.items() if value},
            **({} if self.beat is None else {"beat": self.beat}),
        }
        return json.dumps(data, separators=(",", ":"))

    @classmethod
    def from_text(cls, save_id: str, text: str) -> "Save":
        summary = Summary.from_text(save_id, text)
        data = json.loads(text)
        game = Game.from_record(Record.from_data(data["record"]))
        try:
            redo, par = (tuple(map(parse_action, data.get(key, ()))) for key in ("redo", "par"))
            beat = int(data["beat"]) if "beat" in data else None
        except (TypeError, ValueError, AttributeError, OverflowError):
            raise _damaged() from None
        # Replaying them now means that nothing which uses them later can fail.
        Game.from_record(replace(game.record, actions=par))
        if redo:
            Game.from_record(replace(game.record, actions=game.record.actions + redo))
        return cls(game, save_id, summary.updated, redo, summary.campaign, summary.guest, beat, par)


class Summary(NamedTuple):
    """What lists and statistics need. Reading it replays nothing, so a thousand are quick."""

    id: str
    updated: int
    players: tuple[Player, ...]
    turns: int
    scores: tuple[int, ...] | None
    assisted: bool
    daily: str | None
    campaign: Campaign | None
    guest: bool

    @classmethod
    def from_text(cls, save_id: str, text: str) -> "Summary":
        try:
            data = json.loads(text)
            newer = data["version"] > VERSION
            summary = None if newer else _summarise(save_id, data)
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
            raise _damaged() from None
        if not summary:
            raise SaveError(N_("it was saved by a newer release of Applejack"))
        return summary


_LAST_SECOND = 253_400_000_000
"""Late in the year 9999, after which a date cannot be shown."""


def _summarise(save_id: str, data: dict[str, Any]) -> Summary:
    record, campaign = data["record"], data.get("campaign")
    players = tuple(Player(str(p["name"]), "", p.get("computer")) for p in record["players"])
    scores = tuple(map(int, data["scores"])) if "scores" in data else None
    if (
        not players
        or any(player.computer not in (None, *LEVELS) for player in players)
        or (scores is not None and len(scores) != len(players))
        or not 0 <= data["updated"] < _LAST_SECOND
    ):
        raise ValueError(save_id)
    actions = "".join(record["actions"])
    return Summary(
        id=save_id,
        updated=int(data["updated"]),
        players=players,
        turns=actions.count("plant") + actions.count("pasture"),
        scores=scores,
        assisted=bool(record.get("assisted")),
        daily=record.get("daily"),
        campaign=Campaign(str(campaign["id"]), tuple(map(int, campaign["scores"])))
        if campaign
        else None,
        guest=bool(data.get("guest")),
    )


def _damaged() -> SaveError:
    return SaveError(N_("the saved game is damaged"))
