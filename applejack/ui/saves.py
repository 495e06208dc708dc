"""A saved game: a record, and the little that the page remembers about it. See docs/storage.md."""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from applejack.engine.actions import Action, parse_action
from applejack.engine.errors import N_, ApplejackError
from applejack.engine.game import Game, Step
from applejack.engine.reading import read_stored
from applejack.engine.record import LEVELS, MAX_PLAYERS, Player, Record

VERSION = 1
_KEYS = {"version", "updated", "record", "scores", "redo", "campaign", "par", "beat"}
_FLAGS = ("guest", "retry", "chosen_order", "by_link")
_MOST_HONEY = 9999
_LAST_SECOND = 253_400_000_000
"""Late in the year 9999, after which a date cannot be shown."""
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError)


class SaveError(ApplejackError):
    """Something stored cannot be read."""


def new_id() -> str:
    return os.urandom(6).hex()


def is_score(value: object) -> bool:
    return type(value) is int and 0 <= value <= _MOST_HONEY


def best_of_the_people(players: Sequence[Player], totals: Sequence[int]) -> int | None:
    seats = zip(players, totals, strict=True)
    return max((total for player, total in seats if not player.computer), default=None)


def as_stored(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


class Campaign(NamedTuple):
    id: str
    scores: tuple[int, ...] = ()
    """Those of its earlier games."""
    assisted: bool = False
    """Whether any of those was."""


@dataclass(frozen=True)
class Save:
    game: Game
    id: str = field(default_factory=new_id)
    updated: int = 0
    """When it was last played, in seconds since 1970."""
    redo: tuple[Action, ...] = ()
    campaign: Campaign | None = None
    beat: int | None = None
    """The score that came with a shared deal."""
    par: tuple[Action, ...] = ()
    """The master's game on this deal."""
    guest: bool = False
    """Begun by someone else, and so left out of the statistics and the daily results."""
    retry: bool = False
    """The deal had been played before."""
    chosen_order: bool = False
    """The apple tokens were not shuffled, and will not be for a next game."""
    by_link: bool = False
    """The players send it back and forth."""
    unknown: Mapping[str, Any] = field(default_factory=dict)
    """Keys that a later release added."""

    @property
    def scores(self) -> tuple[int, ...] | None:
        position = self.game.position
        return tuple(score.total for score in position.scores) if position.over else None

    @property
    def own_score(self) -> int | None:
        return best_of_the_people(self.game.record.players, self.scores) if self.scores else None

    @cached_property
    def par_game(self) -> Game:
        record = self.game.record
        master = record.players[0]._replace(name="", computer="master")
        record = replace(record, players=(master, *record.players[1:]), actions=self.par)
        return Game.from_record(record).amended(assisted=False, daily=None)

    @property
    def par_score(self) -> int | None:
        return self.par_game.position.scores[0].total if self.par else None

    @property
    def undoable(self) -> tuple[Step, ...]:
        """The steps that an undo would take back: a person's last, and the computers' since."""
        steps, players = self.game.steps, self.game.record.players
        for index in reversed(range(len(steps))):
            if not players[steps[index].before.seat].computer:
                return steps[index:]
        return ()

    def rewound(self, actions: int) -> "Save":
        """Go back, marking the game as assisted if that hides a tile which has been seen."""
        earlier = replace(self, game=self.game.rewound(actions))
        return earlier.assisted() if any(s.revealed for s in self.game.steps[actions:]) else earlier

    def assisted(self) -> "Save":
        return replace(self, game=self.game.amended(assisted=True))

    def to_text(self) -> str:
        optional = {
            "scores": self.scores,
            "redo": [str(action) for action in self.redo],
            "campaign": self.campaign and self.campaign._asdict(),
            "par": [str(action) for action in self.par],
            **{flag: getattr(self, flag) for flag in _FLAGS},
        }
        data = {
            "version": VERSION,
            "updated": self.updated,
            "record": self.game.record.to_data(),
            **{key: value for key, value in optional.items() if value},
            **({} if self.beat is None else {"beat": self.beat}),
            **self.unknown,
        }
        return as_stored(data)

    @classmethod
    def from_text(cls, save_id: str, text: str) -> "Save":
        data = _read(text)
        summary = Summary.from_data(save_id, data)
        game = Game.from_record(Record.from_data(data["record"]))
        try:
            redo, par = (tuple(map(parse_action, data.get(key, ()))) for key in ("redo", "par"))
            # Replaying them now means that nothing which uses them later can fail.
            for actions in filter(None, (par, redo and game.record.actions + redo)):
                Game.from_record(replace(game.record, actions=actions))
            beat = _scores([data["beat"]])[0] if "beat" in data else None
        except _MALFORMED:
            raise _damaged() from None
        guest, retry, chosen_order, by_link = (bool(data.get(flag)) for flag in _FLAGS)
        unknown = {key: value for key, value in data.items() if key not in {*_KEYS, *_FLAGS}}
        kept = summary.updated, redo, summary.campaign, beat, par
        return cls(game, save_id, *kept, guest, retry, chosen_order, by_link, unknown)


class Summary(NamedTuple):
    """What lists and statistics need. It only skims the record, so that a thousand are quick."""

    id: str
    updated: int
    players: tuple[Player, ...]
    turns: int
    scores: tuple[int, ...] | None
    assisted: bool
    daily: str | None
    campaign: Campaign | None
    guest: bool
    retry: bool
    variants: tuple[bool, bool, bool]
    """Side B, apple tokens and reserve."""

    @classmethod
    def from_text(cls, save_id: str, text: str) -> "Summary":
        return cls.from_data(save_id, _read(text))

    @classmethod
    def from_data(cls, save_id: str, data: dict[str, Any]) -> "Summary":
        try:
            record, stage = data["record"], data.get("campaign")
            actions = "".join(record["actions"])
            summary = cls(
                id=save_id,
                updated=data["updated"],
                players=tuple(
                    Player(str(seat["name"]), computer=seat.get("computer"))
                    for seat in record["players"]
                ),
                turns=actions.count("plant") + actions.count("pasture"),
                scores=_scores(data["scores"]) if "scores" in data else None,
                assisted=bool(record.get("assisted")),
                daily=record.get("daily"),
                campaign=_campaign(stage) if stage else None,
                guest=bool(data.get("guest")),
                retry=bool(data.get("retry")),
                variants=(
                    record["players"][0]["orchard"] != "A",
                    bool(record["harvest_order"]),
                    bool(record["reserve"]),
                ),
            )
            if summary.is_sound():
                return summary
        except _MALFORMED:
            pass
        raise _damaged()

    def is_sound(self) -> bool:
        return (
            0 < len(self.players) <= (1 if self.campaign else MAX_PLAYERS)
            and all(player.computer in (None, *LEVELS) for player in self.players)
            and (self.scores is None or len(self.scores) == len(self.players))
            and 0 <= self.updated < _LAST_SECOND
        )


def _read(text: str) -> dict[str, Any]:
    try:
        data = read_stored(text)
        newer = data["version"] > VERSION
    except _MALFORMED:
        raise _damaged() from None
    if newer:
        raise SaveError(N_("it was saved by a newer release of Applejack"))
    return data


def _campaign(data: dict[str, Any]) -> Campaign:
    return Campaign(str(data["id"]), _scores(data["scores"]), bool(data["assisted"]))


def _scores(values: list[int]) -> tuple[int, ...]:
    if not all(map(is_score, values)):
        raise _damaged()
    return tuple(values)


def _damaged() -> SaveError:
    return SaveError(N_("the saved game is damaged"))
