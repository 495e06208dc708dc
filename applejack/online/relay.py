"""One connection to a relay, and what is known of the messages stored there.

It speaks NIP-01. Times are in seconds, on a clock that only goes forwards.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from applejack.online.devices import Sockets
from applejack.online.waiting import MOST_FAILURES, BackOff, Clock, Now, Reason, about
from applejack.store.fields import compact

KIND = 30078
"""NIP-78's, which relays know. A new event replaces the last one with the same `d` tag."""
VERSION_1_KIND = 4619
PATIENCE = 10
"""For any sign of life while an answer is due. A phone that wakes may hold a dead socket."""
HEARTBEAT = 30
# Asking for everything again shows what a relay has forgotten.
RECHECK_FIRST, RECHECK_OTHERS = 300, 3000
_SETTLED = 5
"""A connection that has answered for so long was no failure."""
MAX_FRAME = 16_000
MOST_FRAMES = 2000
"""Between two heartbeats, which is more than a relay can have cause to send."""
_SLOTS, _VERSION_1_EVENTS = 20, 3
_CHECK = "check"


class Parcel(NamedTuple):
    """A message on its way."""

    table: str
    slot: str
    """Its `d` tag, or nothing in version 1."""
    text: str


class Arrived(NamedTuple):
    table: str
    slot: str
    created_at: int
    content: str
    live: bool
    """It was sent just now, and does not come from the relay's store."""


class State(Enum):
    CLOSED = auto()
    OPENING = auto()
    SILENT = auto()
    """Open, but it has yet to answer."""
    ANSWERING = auto()
    BARRED = auto()
    """It has refused us for a reason that waiting cannot cure."""


class Complaint(Enum):
    REFUSAL = auto()
    CLOCK = auto()


class _Kept(NamedTuple):
    created_at: int
    text: str | None
    """None if two events had the same stamp, so that either may have been kept."""


class _Sending(NamedTuple):
    id: str
    parcel: Parcel
    created_at: int
    pushed: bool
    """Its stamp is later than the clock's, in order to follow a stored event."""
    since: float


@dataclass
class _Channel:
    """One table's traffic on this connection."""

    asked: float | None = None
    """When a request went out that has yet to be answered."""
    answered: float | None = None
    patience: float = 0
    """For how long that answer stands, unless the table comes first."""
    kept: dict[str, _Kept] = field(default_factory=dict)
    """By slot."""
    shown: set[str] = field(default_factory=set)
    """The slots that the relay has shown since it was last asked."""
    sent: dict[str, tuple[str, BackOff]] = field(default_factory=dict)
    """By slot. Two devices that cannot agree would otherwise replace each other's for ever."""

    def note_sent(self, parcel: Parcel, now: float) -> None:
        text, again = self.sent.get(parcel.slot, ("", BackOff()))
        again = again if text == parcel.text else BackOff()
        again.fail(now)
        self.sent[parcel.slot] = parcel.text, again

    @property
    def newest(self) -> int:
        return max((kept.created_at for kept in self.kept.values()), default=0)


class Relay:
    def __init__(self, address: str, sockets: Sockets) -> None:
        self.address = address
        self.state = State.CLOSED
        self.complaint: Complaint | None = None
        """What it made of the last thing that it was sent."""
        self._sockets = sockets
        self._clock = Clock()
        self._dialling, self._asking, self._publishing = BackOff(), BackOff(), BackOff()
        self._since = self._last_heard = self._next_check = 0.0
        self._channels: dict[str, _Channel] = {}
        self._sending: _Sending | None = None
        self._checking: tuple[str, float] | None = None
        self._frames = 0

    @property
    def is_connecting(self) -> bool:
        """Nothing has gone wrong so far."""
        untroubled = not (self._dialling.failures or self.complaint)
        return untroubled or (self.state is State.ANSWERING and not self.complaint)

    def knows(self, table: str) -> bool:
        """Whether it has said what it has of this table."""
        return table in self._channels and self._channels[table].answered is not None

    def has(self, parcel: Parcel) -> bool:
        channel = self._channels.get(parcel.table)
        return channel is not None and any(k.text == parcel.text for k in channel.kept.values())

    def tend(self, tables: Mapping[str, int], now: float) -> None:
        """Listen for these tables, each with its protocol. The first matters most."""
        if self.state is State.CLOSED and tables and now >= self._dialling.until:
            self.state, self._since = State.OPENING, now
            self._sockets.open(self.address)
        elif self.state in (State.CLOSED, State.BARRED):
            return
        elif not tables:
            self._hang_up()
        elif any(now - max(since, self._last_heard) > PATIENCE for since in self._unanswered()):
            self.closed(now)
        elif self.state is not State.OPENING:
            for table in self._channels.keys() - tables.keys():
                del self._channels[table]
                self._send("CLOSE", table)
            for place, (table, protocol) in enumerate(tables.items()):
                self._listen(table, protocol, not place, now)
            self._check(next(iter(tables)), now)

    def hurry(self) -> None:
        """The player has acted, or the network is back, so no wait means anything any more."""
        self._dialling.until = self._asking.until = self._publishing.until = 0

    def woken(self) -> None:
        self.hurry()
        self._next_check = 0

    def doubt(self, table: str) -> None:
        """Somebody has missed a message, so the relay may not have what it accepted."""
        if table in self._channels:
            self._channels[table].patience = 0

    def opened(self) -> None:
        if self.state is State.OPENING:
            self.state = State.SILENT

    def closed(self, now: float) -> None:
        if self.state is State.BARRED:
            return
        if self.state is State.ANSWERING and now - self._since > _SETTLED:
            self._dialling = BackOff()
        self._hang_up()
        self.complaint = None
        self._dialling.fail(now)

    def wants(self, parcel: Parcel, now: float) -> bool:
        """One event at a time, and only where it is missing."""
        ready = not self._sending and now >= self._publishing.until
        if not ready or not self.knows(parcel.table) or self.has(parcel):
            return False
        last = self._channels[parcel.table].sent.get(parcel.slot)
        return not last or last[0] != parcel.text or now >= last[1].until

    def stamp(self, table: str, now: Now) -> int:
        """Only a later event replaces a stored one. A stamp that was refused counts for nothing."""
        return max(self._clock.read(now), self._channels[table].newest + 1)

    def publish(self, parcel: Parcel, event: str, now: Now) -> None:
        data, stamp = json.loads(event), self.stamp(parcel.table, now)
        pushed = stamp > max(now.date, self._clock.read(now))
        self._sending = _Sending(data["id"], parcel, stamp, pushed, now.steady)
        self._send("EVENT", data)

    def holds(self, parcel: Parcel, created_at: int) -> None:
        if not (channel := self._channels.get(parcel.table)):
            return
        last = channel.kept.get(parcel.slot) if parcel.slot in channel.shown else None
        channel.shown.add(parcel.slot)
        if not last or created_at > last.created_at:
            channel.kept[parcel.slot] = _Kept(created_at, parcel.text)
        elif created_at == last.created_at and parcel.text != last.text:
            channel.kept[parcel.slot] = _Kept(created_at, None)

    def received(self, frame: str, now: float) -> Parcel | Arrived | None:
        """Returns a parcel that it has stored, or an event. A frame may be anything at all."""
        self._frames, self._last_heard = self._frames + 1, now
        if self._frames > MOST_FRAMES:
            self.closed(now)
            return None
        match _parsed(frame):
            case ["EVENT", str(name), {"created_at": int(stamp), "content": str(content)} as event]:
                table = self._checking[0] if name == _CHECK and self._checking else name
                if channel := self._channels.get(table):
                    return Arrived(table, _slot(event), stamp, content, channel.asked is None)
            case ["EOSE", str(name)]:
                self._end_of_stored(name, now)
            case ["CLOSED", str(name), *why]:
                self._turned_away(name, _reason(why), now)
            case ["OK", str(key), bool(accepted), *why]:
                # One relay leaves the id out of a refusal.
                if (sending := self._sending) and key in (sending.id, "" if not accepted else None):
                    return self._answered(sending, None if accepted else _reason(why), now)
        return None

    def _end_of_stored(self, name: str, now: float) -> None:
        if name == _CHECK and self._checking:
            self._checking = None
            self._send("CLOSE", _CHECK)
        elif (channel := self._channels.get(name)) and channel.asked is not None:
            channel.kept = {slot: k for slot, k in channel.kept.items() if slot in channel.shown}
            if channel.answered is None and not self._publishing.failures:
                self.complaint = None
            channel.asked, channel.answered, self.state = None, now, State.ANSWERING

    def _turned_away(self, name: str, reason: Reason, now: float) -> None:
        if name == _CHECK and self._checking:
            self._checking = None
        elif name in self._channels:
            self._channels[name], self.complaint = _Channel(), Complaint.REFUSAL
        else:
            return
        if reason is Reason.FINAL:
            self._bar()
        elif now >= self._asking.until:
            self._asking.fail(now)

    def _answered(self, sending: _Sending, refusal: Reason | None, now: float) -> Parcel | None:
        self._sending = None
        if refusal in (None, Reason.DUPLICATE):
            # A relay that has limited us once will soon do so again.
            self.complaint, self._publishing.failures = None, self._publishing.failures // 2
            self.holds(sending.parcel, sending.created_at)
            if channel := self._channels.get(sending.parcel.table):
                channel.note_sent(sending.parcel, now)
            return sending.parcel
        if refusal is Reason.FINAL:
            self._bar()
        elif refusal is Reason.PASSING or (refusal is Reason.TOO_LATE and sending.pushed):
            self.complaint = Complaint.REFUSAL
            self._publishing.fail(now)
        elif not self._clock.correct(refusal):
            self.complaint, self._publishing.failures = Complaint.CLOCK, MOST_FAILURES
            self._publishing.fail(now)
        return None

    def _listen(self, table: str, protocol: int, first: bool, now: float) -> None:
        channel = self._channels.setdefault(table, _Channel())
        stands = min(channel.patience, RECHECK_FIRST) if first else channel.patience
        due = channel.answered is None or now >= channel.answered + stands
        if due and channel.asked is None and self._may_ask(now):
            channel.asked, channel.patience, channel.shown = now, about(RECHECK_OTHERS), set()
            filters = [{"kinds": [KIND], "authors": [table], "limit": _SLOTS}]
            if protocol == 1:
                filters.append(filters[0] | {"kinds": [VERSION_1_KIND], "limit": _VERSION_1_EVENTS})
            self._send("REQ", table, *filters)
            self._next_check = now + HEARTBEAT if first else self._next_check

    def _check(self, table: str, now: float) -> None:
        """The heartbeat: a request that brings nothing, unless an event has gone astray."""
        if (
            now >= self._next_check
            and self.knows(table)
            and self._may_ask(now)
            and not self._checking
        ):
            self._checking, self._next_check, self._frames = (table, now), now + HEARTBEAT, 0
            since = self._channels[table].newest + 1
            wanted = {"kinds": [KIND, VERSION_1_KIND], "authors": [table], "since": since}
            self._send("REQ", _CHECK, wanted | {"limit": _SLOTS})

    def _may_ask(self, now: float) -> bool:
        """After a refusal, one thing at a time."""
        return now >= self._asking.until and not (self._asking.failures and self._unanswered())

    def _unanswered(self) -> list[float]:
        due = [channel.asked for channel in self._channels.values()]
        due += [self._sending and self._sending.since, self._checking and self._checking[1]]
        due.append(self._since if self.state is State.OPENING else None)
        return [since for since in due if since is not None]

    def _send(self, *frame: object) -> None:
        self._sockets.send(self.address, compact(frame))

    def _bar(self) -> None:
        self._hang_up()
        self.state, self.complaint = State.BARRED, Complaint.REFUSAL

    def _hang_up(self) -> None:
        self.state, self._channels, self._frames = State.CLOSED, {}, 0
        self._sending = self._checking = None
        self._sockets.close(self.address)


def _parsed(frame: str) -> Any:
    try:
        shallow = frame.count("[") + frame.count("{") < 100
        return json.loads(frame) if len(frame) <= MAX_FRAME and shallow else None
    except ValueError:
        return None


def _slot(event: Mapping[object, object]) -> str:
    match event.get("tags"):
        case [["d", str(slot)], *_others]:
            return slot
    return ""


def _reason(why: list[object]) -> Reason:
    return Reason.of(why[0] if why and isinstance(why[0], str) else "")
