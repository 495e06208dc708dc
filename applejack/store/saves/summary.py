"""A skim of a saved game. It replays nothing, so that a thousand are quick to list and compare."""

from collections.abc import Sequence
from typing import NamedTuple

from applejack.engine import parsing
from applejack.engine.players import HEAD_STARTS, LEVELS, MAX_PLAYERS, Player, only_person
from applejack.store.fields import NewerError, of_version, read_scores, read_time
from applejack.store.saves.ids import trunk
from applejack.store.saves.origin import Campaign, Origin, Standing, counts_towards, read_origin
from applejack.store.saves.seat import Seat, people
from applejack.store.saves.setup import Variant, variants_of
from applejack.store.saves.sharing import Sharing, read_sharing

VERSION = 1
_BYTES = frozenset(range(256))


class Deal(NamedTuple):
    """All that a game is before its first action."""

    players: tuple[Player, ...]
    supply: bytes
    kept: bytes
    reserve: bool
    harvest_order: tuple[str, ...] | None

    @property
    def unnamed(self) -> "Deal":
        """A guest gives a name only after the game has been dealt."""
        return self._replace(players=tuple(player._replace(name="") for player in self.players))


class Summary(NamedTuple):
    id: str
    identity: str | None
    updated: int
    origin: Origin
    deal: Deal
    actions: str
    """One a line, so that an earlier moment of a game is the beginning of a later one."""
    scores: tuple[int, ...] | None
    assisted: bool
    sharing: Sharing

    @property
    def seat(self) -> Seat | None:
        return self.sharing if isinstance(self.sharing, Seat) else None

    @property
    def online(self) -> bool:
        return self.seat is not None and self.seat.online

    @property
    def you(self) -> int | None:
        if self.seat:
            return self.seat.number if self.seat.plays else None
        return only_person(self.players)

    @property
    def ended(self) -> bool:
        return bool(self.scores or (self.seat and self.seat.put_away))

    @property
    def own_score(self) -> int | None:
        return own_score(self.players, self.you, self.scores)

    @property
    def players(self) -> tuple[Player, ...]:
        return self.deal.players

    @property
    def variants(self) -> frozenset[Variant]:
        return variants_of(self.deal)

    @property
    def length(self) -> int:
        return self.actions.count("\n")

    @property
    def turns(self) -> int:
        return self.actions.count("plant") + self.actions.count("pasture")

    @property
    def standing(self) -> Standing:
        if self.seat and not self.seat.plays:
            return Standing()
        return counts_towards(self.origin, self.players, self.assisted)

    @classmethod
    def from_data(cls, save_id: str, data: parsing.Fields) -> "Summary":
        record = parsing.fields(data.get("record"))
        deal, actions = _deal(record), parsing.each(parsing.text, record.get("actions"))
        origin = read_origin(data, record.get("daily"))
        scores = parsing.optional(read_scores, data.get("scores"))
        parsing.require(
            0 < len(deal.players) <= (1 if isinstance(origin, Campaign) else MAX_PLAYERS)
        )
        parsing.require(scores is None or len(scores) == len(deal.players))
        return cls(
            id=save_id,
            identity=parsing.optional(parsing.text, data.get("identity", trunk(save_id))),
            updated=read_time(data.get("updated")),
            origin=origin,
            deal=deal,
            actions="\n".join([*actions, ""]),
            scores=scores,
            assisted=bool(record.get("assisted")),
            sharing=read_sharing(data, deal.players, len(actions)),
        )


def skim(save_id: str, text: str) -> Summary | None:
    """None if it is damaged, or from a newer release."""
    try:
        return Summary.from_data(save_id, read_save(text))
    except (parsing.DamagedError, NewerError):
        return None


def read_save(text: str) -> parsing.Fields:
    return of_version(VERSION, parsing.json_fields(text))


def own_score(
    players: Sequence[Player], you: int | None, totals: Sequence[int] | None
) -> int | None:
    """Where several people share the device, the best of theirs."""
    seats = people(players) if you is None else [you]
    return max((totals[seat] for seat in seats), default=None) if totals else None


def _deal(record: parsing.Fields) -> Deal:
    order = record.get("harvest_order")
    return Deal(
        parsing.each(lambda seat: _player(seat, record.get("version")), record.get("players")),
        _tiles(record.get("supply")),
        _tiles(record.get("kept")),
        bool(record.get("reserve")),
        parsing.each(parsing.text, order) if order else None,
    )


def _player(value: object, version: object) -> Player:
    """A face and a colour are left out, since they do not make it another deal."""
    seat = parsing.fields(value)
    level = parsing.optional(parsing.text, seat.get("computer"))
    parsing.require(level in (None, *LEVELS))
    name, orchard = parsing.text(seat.get("name")), parsing.text(seat.get("orchard"))
    ahead = None if version == 1 else seat.get("head_start")
    head_start = 0 if ahead is None else parsing.whole(ahead, HEAD_STARTS)
    return Player(name, orchard, level, head_start=head_start)


def _tiles(value: object) -> bytes:
    """Checked as sets, since a listing reads a hundred of them for each game."""
    if isinstance(value, list) and set(map(type, value)) <= {int} and _BYTES.issuperset(value):
        return bytes(value)
    raise parsing.DamagedError
