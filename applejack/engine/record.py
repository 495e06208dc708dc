"""A record is the whole truth about a game: set-up, supply and actions. See docs/records.md."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from applejack.engine import comments
from applejack.engine.actions import Action, parse_action
from applejack.engine.box import BOX_ID, TILES, VARIETIES
from applejack.engine.errors import N_, RecordError, excerpt
from applejack.engine.players import MAX_PLAYERS, Player, has_head_start, is_head_start

FORMAT = "applejack-record"
VERSION = 2
"""It added the head start. A record without one is written as version 1."""
MAX_KEPT = 3

_REQUIRED = ("box", "players", "reserve", "harvest_order", "kept", "supply", "actions")
KEYS = frozenset({"format", "version", *_REQUIRED, "assisted", "daily", "comments"})


@dataclass(frozen=True)
class Record:
    players: tuple[Player, ...]
    supply: tuple[int, ...]
    reserve: bool = False
    harvest_order: tuple[str, ...] | None = None
    kept: tuple[int, ...] = ()
    actions: tuple[Action, ...] = ()
    assisted: bool = False
    daily: str | None = None
    unknown: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """Keys that another program added."""
    comments: Mapping[int, str] = field(default_factory=dict, hash=False)
    """Plain text, by the number of actions played."""

    @property
    def version(self) -> int:
        """The lowest that can hold it, so that earlier releases read all that they can."""
        return VERSION if has_head_start(self.players) else 1

    def without_unknown(self) -> "Record":
        players = tuple(player._replace(unknown="{}") for player in self.players)
        return replace(self, players=players, unknown={})

    def to_data(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": self.version,
            "box": BOX_ID,
            "players": [player.to_data() for player in self.players],
            "reserve": self.reserve,
            "harvest_order": self.harvest_order and list(self.harvest_order),
            "kept": list(self.kept),
            "supply": list(self.supply),
            "actions": [str(action) for action in self.actions],
            **({"assisted": True} if self.assisted else {}),
            **({"daily": self.daily} if self.daily else {}),
            **(self._with_comments() if self.comments else self.unknown),
        }

    def _with_comments(self) -> dict[str, Any]:
        unknown = dict(self.unknown)
        if "comments" in unknown:
            foreign = unknown.pop("comments")
            unknown = comments.set_aside(unknown, foreign)
        return {"comments": {str(at): text for at, text in self.comments.items()}, **unknown}

    @classmethod
    def from_data(cls, data: object) -> "Record":
        """Check everything about parsed JSON but whether its actions are legal."""
        record = cls._read(data)
        if any(is_head_start(json.loads(p.unknown).get("head_start")) for p in record.players):
            raise RecordError(N_('a record with a "head_start" must have "version": 2'))
        return record

    @classmethod
    def _read(cls, data: object) -> "Record":
        data = _check_header(data)
        players = _players(data["players"], data["version"])
        kept = _tiles(data, "kept")
        supply = _tiles(data, "supply")
        _check_tiles(supply, kept, len(players))
        record = cls(
            players=players,
            supply=supply,
            reserve=_flag("reserve", data["reserve"]),
            harvest_order=_harvest_order(data["harvest_order"]),
            kept=kept,
            actions=_actions(data["actions"]),
            assisted=data.get("assisted") is not None and _flag("assisted", data["assisted"]),
            daily=_daily(data.get("daily")),
            unknown={key: value for key, value in data.items() if key not in KEYS},
        )
        if comments.is_ours(written := data.get("comments", {})):
            return replace(record, comments=comments.read(written, len(record.actions)))
        foreign = {} if written in (None, {}) else {"comments": written}
        return replace(record, unknown={**record.unknown, **foreign})

    @classmethod
    def from_stored(cls, data: object) -> "Record":
        """For a save or a link, which earlier releases wrote with any unknown keys at all."""
        try:
            return cls._read(data)
        except RecordError:
            if not isinstance(data, dict) or not isinstance(data.get("comments"), dict):
                raise
        record = cls._read(data | {"comments": None})
        sound, rest = comments.salvaged(data["comments"], len(record.actions))
        return replace(record, comments=sound, unknown=comments.set_aside(record.unknown, rest))


def _check_header(data: object) -> dict[str, Any]:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RecordError(N_('this is not a game record: "format" must be "applejack-record"'))
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise RecordError(N_('"version" must be 1 or 2, not {value}'), value=excerpt(version))
    if version > VERSION:
        raise RecordError(
            N_("version {version} was made by a newer release of Applejack"),
            version=excerpt(version),
        )
    for key in _REQUIRED:
        if key not in data:
            raise RecordError(N_('the key "{key}" is missing'), key=key)
    if data["box"] != BOX_ID:
        raise RecordError(N_("the box {box} is unknown"), box=excerpt(data["box"]))
    return data


def _players(data: object, version: int) -> tuple[Player, ...]:
    if not isinstance(data, list) or not 1 <= len(data) <= MAX_PLAYERS:
        raise RecordError(N_('"players" must list one to four players'))
    players = tuple(Player.from_data(n, item, version > 1) for n, item in enumerate(data, start=1))
    sides = {player.orchard for player in players}
    if sides != {"A"} and ("A" in sides or len(sides) < len(players)):
        raise RecordError(N_("the orchards must be all A, or all different among B1 to B4"))
    return players


def _flag(key: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise RecordError(N_('"{key}" must be true or false'), key=key)
    return value


def _harvest_order(data: object) -> tuple[str, ...] | None:
    if data is None:
        return None
    if not isinstance(data, list) or sorted(data, key=str) != sorted(VARIETIES):
        raise RecordError(N_('"harvest_order" must be null, or name each variety once'))
    return tuple(data)


def _tiles(data: dict[str, Any], key: str) -> tuple[int, ...]:
    if not isinstance(data[key], list):
        raise RecordError(N_('"{key}" must be a list'), key=key)
    for tile in data[key]:
        if type(tile) is not int or tile not in TILES:
            raise RecordError(
                N_('"{key}" holds {value}, which is not a tile'), key=key, value=excerpt(tile)
            )
    return tuple(data[key])


def _check_tiles(supply: tuple[int, ...], kept: tuple[int, ...], players: int) -> None:
    if len(kept) > (MAX_KEPT if players == 1 else 0):
        raise RecordError(N_('"kept" is for solo games, and holds three tiles at most'))
    counts = Counter(supply + kept)
    for tile in TILES:
        if counts[tile] > 1:
            raise RecordError(N_("the supply and the kept tiles repeat tile {tile}"), tile=tile)
    for tile in TILES:
        if not counts[tile]:
            raise RecordError(N_("tile {tile} is missing from the supply"), tile=tile)


def _actions(data: object) -> tuple[Action, ...]:
    if not isinstance(data, list):
        raise RecordError(N_('"{key}" must be a list'), key="actions")
    actions = []
    for number, text in enumerate(data, start=1):
        try:
            actions.append(parse_action(text if isinstance(text, str) else json.dumps(text)))
        except RecordError as error:
            raise RecordError(N_("action {number}: {why}"), number=number, why=error) from None
    return tuple(actions)


def _daily(data: object) -> str | None:
    try:
        if data is None or (isinstance(data, str) and date.fromisoformat(data).isoformat() == data):
            return data
    except ValueError:
        pass
    raise RecordError(
        N_('"daily" must be a date like 2026-12-25, not {value}'), value=excerpt(data)
    )
