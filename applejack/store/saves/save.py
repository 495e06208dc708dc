"""A saved game: a record, and the little that the page remembers about it. See docs/storage.md."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce

from applejack.engine import parsing
from applejack.engine.actions import Action
from applejack.engine.game import Game, Step
from applejack.engine.players import only_person
from applejack.engine.record import Record
from applejack.store.fields import compact
from applejack.store.saves import daily, origin, seals, sharing
from applejack.store.saves.ids import new_id, trunk
from applejack.store.saves.origin import (
    Daily,
    Guest,
    Origin,
    Own,
    Practice,
    Retry,
    Standing,
    counts_towards,
    score_to_beat,
    write_origin,
)
from applejack.store.saves.seat import Seat, in_common, people
from applejack.store.saves.setup import Setup, Starter
from applejack.store.saves.sharing import HERE, Sharing, with_unsent, write_sharing
from applejack.store.saves.summary import VERSION, Summary, own_score, read_save

_KEYS = {
    *("version", "updated", "record", "scores", "identity", *origin.KEYS, *sharing.KEYS),
    *("redo", "par", "chosen_order", "lot", seals.KEY, "revisions", "received", "redo_comments"),
}
_REVISIONS = range(2, 10**6)


@dataclass(frozen=True)
class Save:
    game: Game
    origin: Origin
    id: str
    """Where it is stored in this browser."""
    identity: str | None
    """What it is known as on every device. A bare record has none, and is known by its moves."""
    updated: int = 0
    """When it was last played, in seconds since 1970."""
    redo: tuple[Action, ...] = ()
    par: tuple[Action, ...] = ()
    """The master's game on this deal."""
    chosen_order: bool = False
    """The apple tokens were not shuffled, and will not be for a next game."""
    sharing: Sharing = HERE
    unknown: Mapping[str, object] = field(default_factory=dict)
    """Keys that a later release added."""
    lot: int | None = None
    """The seat of the set-up that was drawn to begin, if one was."""
    reviews: Mapping[str, str] = field(default_factory=dict)
    """By seat, as `seals` packs them."""
    revisions: Mapping[str, int] = field(default_factory=dict)
    """What has been deleted from its comments, as `comments.py` counts it."""
    received: frozenset[str] = frozenset()
    """The paragraphs of its comments that came by a replay's link, and were not written here."""
    redo_comments: Mapping[int, str] = field(default_factory=dict)
    """Those on the actions that were undone. They last only as long as `redo` does."""

    @classmethod
    def new(cls, game: Game, origin: Origin, chosen_order: bool = False) -> "Save":
        """A game that begins here."""
        save_id = new_id()
        return cls(game, origin, save_id, save_id, chosen_order=chosen_order)

    @classmethod
    def dealt(cls, setup: Setup, origin: Origin, kept: tuple[int, ...] = ()) -> "Save":
        lot = setup.draw_lot()
        game = setup.starting_with(lot or 0).deal(kept=kept)
        return replace(cls.new(game, origin, setup.chosen_order), lot=lot)

    @classmethod
    def imported(cls, game: Game) -> "Save":
        """A record does not say whose game it is."""
        return cls(game, Guest(), new_id(), None)

    @property
    def setup(self) -> Setup:
        """The options for another game like this one, with the seats as before any lot."""
        setup = Setup.like(self.game.record, self.chosen_order)
        if self.lot is None:
            return setup
        return setup.starting_with(-self.lot)._replace(starter=Starter.RANDOM)

    @property
    def standing(self) -> Standing:
        if self.seat and not self.seat.plays:
            return Standing()
        return counts_towards(self.origin, self.game.record.players, self.game.record.assisted)

    @property
    def scores(self) -> tuple[int, ...] | None:
        position = self.game.position
        return tuple(score.total for score in position.scores) if position.over else None

    @property
    def own_score(self) -> int | None:
        return own_score(self.game.record.players, self.you, self.scores)

    @property
    def seat(self) -> Seat | None:
        """This device's, if each person plays on their own."""
        return self.sharing if isinstance(self.sharing, Seat) else None

    @property
    def you(self) -> int | None:
        """The seat that the page may call "you"."""
        if self.seat:
            return self.seat.number if self.seat.plays else None
        return only_person(self.game.record.players)

    def with_unsent(self, actions: int) -> "Save":
        return replace(self, sharing=with_unsent(self.sharing, actions))

    def seen_by(self, seats: Set[int], theirs: Game) -> "Save":
        """These seats have sent that game. If they are all the others, its moves have arrived."""
        record = self.game.record
        playing = self.seat.playing(record.players) if self.seat else record.players
        if set(people(playing)) - seats != {self.you}:
            return self
        unseen = len(record.actions) - in_common(record.actions, theirs.record.actions)
        return self.with_unsent(min(self.sharing.unsent, unseen))

    def renamed(self, names: Mapping[int, str]) -> "Save":
        seats = enumerate(self.game.record.players)
        players = tuple(p._replace(name=names.get(seat, p.name)) for seat, p in seats)
        return replace(self, game=self.game.amended(players=players))

    @cached_property  # It replays a whole game.
    def par_game(self) -> Game:
        record = self.game.record
        master = record.players[0]._replace(name="", computer="master")
        record = replace(record, players=(master, *record.players[1:]), actions=self.par)
        return Game.from_record(record).amended(assisted=False, daily=None, comments={})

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

    def undone(self) -> "Save":
        """Without the undoable steps, which wait for a redo with their comments."""
        steps = self.undoable
        earlier = self.rewound(len(self.game.steps) - len(steps))
        earlier = replace(earlier, redo=tuple(step.action for step in steps) + self.redo)
        return earlier._sharing_out({**self.game.record.comments, **self._awaiting_redo})

    def redone(self, actions: int) -> "Save":
        later = replace(
            self, game=reduce(Game.play, self.redo[:actions], self.game), redo=self.redo[actions:]
        )
        return later._sharing_out({**self.game.record.comments, **self._awaiting_redo})

    def _sharing_out(self, comments: Mapping[int, str]) -> "Save":
        played = {at: text for at, text in comments.items() if at <= len(self.game.steps)}
        waiting = {at: text for at, text in comments.items() if at not in played}
        return replace(self, game=self.game.amended(comments=played), redo_comments=waiting)

    @property
    def _awaiting_redo(self) -> dict[int, str]:
        played = len(self.game.steps)
        return {at: t for at, t in self.redo_comments.items() if 0 < at - played <= len(self.redo)}

    def assisted(self) -> "Save":
        return replace(self, game=self.game.amended(assisted=True))

    def retried(self, today: str) -> "Save":
        """The same game as another go at its deal, to be saved beside this one."""
        day = daily.date_of(self.game)
        beat = score_to_beat(self.origin)
        again = Daily(day, today, True, beat) if day else Retry(beat)
        return replace(Save.new(self.game, again, self.chosen_order), par=self.par, lot=self.lot)

    def for_practice(self) -> "Save":
        """A copy that counts nowhere."""
        copy = Save.new(self.game.amended(daily=None), Practice(), self.chosen_order)
        return replace(copy, par=self.par, lot=self.lot)

    @cached_property  # Each move asks for it several times.
    def summary(self) -> Summary:
        return Summary.from_data(self.id, self._data)

    def to_text(self) -> str:
        return compact(self._data)

    @property
    def _data(self) -> parsing.Fields:
        record = self.game.record.to_data()
        optional = {
            "scores": list(self.scores or ()),
            "redo": [str(action) for action in self.redo],
            "par": [str(action) for action in self.par],
            "chosen_order": self.chosen_order,
            seals.KEY: seals.fitting(self.reviews, record),
            "revisions": self.revisions,
            "received": sorted(self.received),
            "redo_comments": self._awaiting_redo,
        }
        return {
            "version": VERSION,
            "updated": self.updated,
            "record": record,
            **{key: value for key, value in optional.items() if value},
            **({} if self.lot is None else {"lot": self.lot}),
            **write_origin(self.origin),
            **write_sharing(self.sharing),
            **({} if self.identity == trunk(self.id) else {"identity": self.identity}),
            **self.unknown,
        }

    @classmethod
    def from_text(cls, save_id: str, text: str) -> "Save":
        data = read_save(text)
        summary = Summary.from_data(save_id, data)
        game = Game.from_record(Record.from_stored(data["record"]))
        redo, par = (parsing.each(parsing.action, data.get(key, [])) for key in ("redo", "par"))
        # Replaying them now means that nothing which uses them later can fail.
        for actions in filter(None, (par, redo and game.record.actions + redo)):
            Game.from_record(replace(game.record, actions=actions))
        lot = data.get("lot")
        return cls(
            game,
            true_origin(summary.origin, game),
            save_id,
            summary.identity,
            summary.updated,
            redo,
            par,
            chosen_order=bool(data.get("chosen_order")),
            sharing=summary.sharing,
            unknown={key: value for key, value in data.items() if key not in _KEYS},
            lot=lot if type(lot) is int and 0 <= lot < game.position.players else None,
            reviews=seals.fitting(data.get(seals.KEY), parsing.fields(data["record"])),
            revisions=read_revisions(data.get("revisions")),
            received=frozenset(parsing.each(parsing.text, data.get("received", []))),
            redo_comments=read_comments(data.get("redo_comments", {})),
        )


def true_origin(origin: Origin, game: Game) -> Origin:
    """A record can name a date without being that date's deal."""
    if isinstance(origin, Daily) and not daily.date_of(game):
        return Retry() if origin.retry else Own()
    return origin


def read_revisions(value: object) -> dict[str, int]:
    """Damaged ones are left out, which cannot cost a comment."""
    entries = value.items() if isinstance(value, dict) else ()
    return {key: count for key, count in entries if type(count) is int and count in _REVISIONS}


def read_comments(value: object) -> dict[int, str]:
    return {parsing.digits(at): parsing.text(text) for at, text in parsing.fields(value).items()}
