"""The connection to one relay: keeping it up, listening on it, and having messages stored there.

It speaks NIP-01. Times are in seconds, on a clock that only goes forwards.
"""

import json
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from applejack.online.devices import Sockets
from applejack.store.fields import compact

KIND = 4619
"""A regular kind. Of replaceable events a relay keeps one, and not always the last."""
PATIENCE = 10
"""For any answer. A phone that wakes up may hold a socket that is long dead."""
HEARTBEAT = 25
LONGEST_WAIT = 16
_SETTLED = 5
"""A connection that has answered for so long was no failure."""
MAX_FRAME = 16_000
MOST_FRAMES = 2000
"""Between two heartbeats, which is more than a relay can have cause to send."""
_BACKLOG, _RECENT = 50, 3


class Stored(NamedTuple):
    """The relay has accepted this message."""

    table: str
    text: str


class Arrived(NamedTuple):
    table: str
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


@dataclass
class _BackOff:
    until: float = 0
    failures: int = 0

    def fail(self, now: float) -> None:
        self.until = now + min(LONGEST_WAIT, 2 ** (self.failures - 1))
        self.failures = min(self.failures + 1, 10)


class _Sending(NamedTuple):
    id: str
    text: str
    since: float


@dataclass
class _Channel:
    """One table's traffic on this connection."""

    asked: float | None = None
    """When a request went out that has yet to be answered."""
    ask_again: float = 0
    limit: int = _BACKLOG
    holds: str | None = None
    """The last message that the relay is known to have."""
    confirmed: bool = False
    """It has shown that message since it was last asked, so it has not forgotten it."""
    sending: _Sending | None = None
    refused: _BackOff = field(default_factory=_BackOff)


class Relay:
    def __init__(self, address: str, sockets: Sockets) -> None:
        self.address = address
        self.state = State.CLOSED
        self._sockets = sockets
        self._since = 0.0
        self._retry = _BackOff()
        self._channels: dict[str, _Channel] = {}
        self._frames = 0

    def tend(self, tables: frozenset[str], now: float) -> None:
        """Connect, listen for these tables' messages and no others, and give up on silence."""
        if self.state is State.CLOSED:
            if tables and now >= self._retry.until:
                self.state, self._since = State.OPENING, now
                self._sockets.open(self.address)
        elif not tables:
            self._hang_up()
        elif any(now - since > PATIENCE for since in self._unanswered()):
            self.closed(now)
        elif self.state is not State.OPENING:
            for table in self._channels.keys() - tables:
                del self._channels[table]
                self._send("CLOSE", table)
            for table in sorted(tables):
                self._listen(table, now)

    def hurry(self) -> None:
        """The device has woken up or is back online, so no wait means anything any more."""
        self._retry.until = 0
        for channel in self._channels.values():
            channel.ask_again = channel.refused.until = 0

    def opened(self) -> None:
        if self.state is State.OPENING:
            self.state = State.SILENT

    def closed(self, now: float) -> None:
        if self.state is State.ANSWERING and now - self._since > _SETTLED:
            self._retry = _BackOff()
        self._hang_up()
        self._retry.fail(now)

    def refuses(self, table: str) -> bool:
        channel = self._channels.get(table)
        return bool(channel and channel.refused.failures)

    def wants(self, table: str, text: str, now: float, urgent: bool) -> bool:
        """Whether this message is missing there, and may be sent now."""
        channel = self._channels.get(table)
        if not channel or channel.sending or now < channel.refused.until:
            return False
        return channel.holds != text and (urgent or channel.asked is None)

    def publish(self, table: str, text: str, event: str, now: float) -> None:
        data = json.loads(event)
        self._channels[table].sending = _Sending(data["id"], text, now)
        self._send("EVENT", data)

    def holds(self, table: str, text: str | None) -> None:
        if table in self._channels:
            self._channels[table].holds, self._channels[table].confirmed = text, True

    def received(self, frame: str, now: float) -> Stored | Arrived | None:
        """A frame may be anything at all."""
        self._frames += 1
        if self._frames > MOST_FRAMES:
            self.closed(now)
            return None
        match _parsed(frame):
            case [
                "EVENT",
                str(table),
                {"created_at": int(created_at), "content": str(content)},
            ] if table in self._channels:
                return Arrived(table, created_at, content, self._channels[table].asked is None)
            case ["EOSE", str(table)] if table in self._channels:
                channel, self.state = self._channels[table], State.ANSWERING
                channel.asked, channel.limit = None, _RECENT
                channel.holds = channel.holds if channel.confirmed else None
            case ["CLOSED", str(table), *_why] if table in self._channels:
                self._channels[table].asked = None
                self._channels[table].ask_again = now + _SETTLED
            case ["OK", str(key), bool(accepted), *_why]:
                return self._answered(key, accepted, now)
        return None

    def _answered(self, key: str, accepted: bool, now: float) -> Stored | None:
        for table, channel in self._channels.items():
            if (sending := channel.sending) and sending.id == key:
                channel.sending = None
                if accepted:
                    channel.refused = _BackOff()
                    self.holds(table, sending.text)
                    return Stored(table, sending.text)
                channel.refused.fail(now)
        return None

    def _listen(self, table: str, now: float) -> None:
        """Asking again is the heartbeat, and brings whatever the relay has failed to pass on."""
        channel = self._channels.setdefault(table, _Channel())
        if channel.asked is None and now >= channel.ask_again:
            channel.asked, channel.ask_again, self._frames = now, now + HEARTBEAT, 0
            channel.confirmed = False
            self._send("REQ", table, {"kinds": [KIND], "authors": [table], "limit": channel.limit})

    def _unanswered(self) -> list[float]:
        channels = self._channels.values()
        opening = [self._since] if self.state is State.OPENING else []
        asked = [channel.asked for channel in channels if channel.asked is not None]
        return opening + asked + [channel.sending.since for channel in channels if channel.sending]

    def _send(self, *frame: object) -> None:
        self._sockets.send(self.address, compact(frame))

    def _hang_up(self) -> None:
        self.state, self._channels, self._frames = State.CLOSED, {}, 0
        self._sockets.close(self.address)


def _parsed(frame: str) -> Any:
    try:
        shallow = frame.count("[") + frame.count("{") < 100
        return json.loads(frame) if len(frame) <= MAX_FRAME and shallow else None
    except ValueError:
        return None
