"""Keeps the online games on the shelf in step with the relays.

It has no outbox. Whatever a relay lacks is worked out from the saves, so a reload loses nothing.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto

from applejack.engine.errors import ApplejackError
from applejack.online import seating
from applejack.online.devices import Cipher, Sockets
from applejack.online.relay import Arrived, Complaint, Parcel, Relay, State
from applejack.online.table import Table
from applejack.online.waiting import Now
from applejack.store.arriving.intake import Intake
from applejack.store.saves.save import Save
from applejack.store.saves.seat import Role
from applejack.store.store import Store

MOST_TABLES = 16
"""Relays limit the subscriptions of one connection, often to twenty."""
GRACE = 2
"""Seconds to wait for what is likely on its way, from another device or another relay."""


class Contact(Enum):
    """How things stand between one game and the relays."""

    CONNECTING = auto()
    NO_RELAY = auto()
    REFUSED = auto()
    WRONG_CLOCK = auto()
    NEWER_RELEASE = auto()
    SENDING = auto()
    IN_STEP = auto()


@dataclass
class _Followed:
    """A table, as this tab last read it."""

    table: Table
    save: Save
    stored: str
    quiet_until: float = 0
    """What others have said is not passed on before then."""
    answered: float | None = None
    """When a relay first said what it has."""


class Post:
    def __init__(
        self, store: Store, relays: Sequence[str], sockets: Sockets, cipher: Cipher
    ) -> None:
        self.cipher = cipher
        self._store = store
        self._relays = {address: Relay(address, sockets) for address in relays}
        self._followed: dict[str, _Followed] = {}
        self.changes = 0
        """Counts what has come of the traffic, so that a caller knows when to look again."""

    @property
    def up(self) -> bool:
        return any(relay.state is State.ANSWERING for relay in self._relays.values())

    def contact(self, save_id: str) -> Contact:
        if not (followed := self._followed.get(save_id)):
            return Contact.CONNECTING
        table, relays = followed.table, self._relays.values()
        if table.newer_release:
            return Contact.NEWER_RELEASE
        if not (listening := [relay for relay in relays if relay.knows(table.address)]):
            if any(relay.is_connecting for relay in relays):
                return Contact.CONNECTING
            return Contact.REFUSED if any(r.complaint for r in relays) else Contact.NO_RELAY
        if table.seat.role is Role.CLAIMING:
            return Contact.CONNECTING
        if table.is_out(lambda parcel: any(relay.has(parcel) for relay in listening)):
            return Contact.IN_STEP
        complaints = {relay.complaint for relay in listening}
        if None in complaints:
            return Contact.SENDING
        return Contact.WRONG_CLOCK if Complaint.CLOCK in complaints else Contact.REFUSED

    def tend(self, save_ids: Sequence[str], now: Now) -> None:
        """Follow these games and no others. Call it after any change, and every second or so."""
        first = next(iter(self._followed), None)
        read = {save_id: self._read(save_id) for save_id in save_ids[:MOST_TABLES]}
        self._followed = {save_id: followed for save_id, followed in read.items() if followed}
        if first != next(iter(self._followed), None):
            self._hurry()
        tables = {f.table.address: f.table.keys.protocol for f in self._followed.values()}
        for relay in self._relays.values():
            relay.tend(tables, now.steady)
        for followed in self._followed.values():
            self._claim(followed, now)
            table, quiet = followed.table, now.steady < followed.quiet_until
            self._publish(table, table.own if quiet else table.own + table.passed_on, now)

    def woken(self) -> None:
        for relay in self._relays.values():
            relay.woken()

    def opened(self, address: str) -> None:
        self._relays[address].opened()

    def closed(self, address: str, now: Now) -> None:
        self._relays[address].closed(now.steady)

    def received(self, address: str, frame: str, now: Now) -> None:
        relay = self._relays[address]
        if not (news := relay.received(frame, now.steady)):
            return
        for save_id in [key for key, f in self._followed.items() if f.table.address == news.table]:
            # Another tab may have written the game since.
            if followed := self._read(save_id):
                self._followed[save_id] = followed
                if isinstance(news, Arrived):
                    self._take_in(followed, relay, news, now)
                elif followed.table.is_news(news.text):
                    followed.table.hear(news.text, now.date)
                self._keep(followed, now.date)

    def _hurry(self) -> None:
        for relay in self._relays.values():
            relay.hurry()

    def _read(self, save_id: str) -> _Followed | None:
        shelf, followed = self._store.shelf, self._followed.get(save_id)
        if followed and followed.stored == shelf.text(save_id):
            return followed
        with suppress(ApplejackError):
            save, stored = shelf.load(save_id), shelf.text(save_id) or ""
            keys = save.seat.keys if save.seat and save.seat.online else None
            address = (
                keys and self.cipher.public_key(keys.own) and self.cipher.public_key(keys.table)
            )
            if not address:
                return None
            if followed and followed.table.address == address:
                followed.save, followed.stored = save, stored
                followed.table.take(save)
                self._hurry()  # The player has acted.
            else:
                followed = _Followed(Table(save, address, self.cipher), save, stored)
            self._keep(followed)
            return followed
        return None

    def _keep(self, followed: _Followed, date: int = 0) -> None:
        before, after, shelf = followed.save, followed.table.save, self._store.shelf
        if after is before or after == before:
            return
        if after.game.record.actions != before.game.record.actions:
            shelf.keep_left_out(after, before)
        followed.save, followed.stored = after, shelf.write(after)
        self.changes += 1
        assert before.seat and after.seat
        if after.seat.rematch > before.seat.rematch and seating.may_rematch(after):
            merged = Intake(shelf).take(replace(seating.rematch(after), updated=date))
            self._store.seated.add(merged.id, date)

    def _take_in(self, followed: _Followed, relay: Relay, event: Arrived, now: Now) -> None:
        table = followed.table
        if (text := table.opened(event.content)) is None:
            return
        relay.holds(Parcel(event.table, event.slot, text), event.created_at)
        if not table.is_news(text):
            return
        table.hear(text, now.date)
        followed.quiet_until = now.steady + GRACE
        if event.live and all(text != parcel.text for parcel in table.own + table.passed_on):
            relay.doubt(table.address)

    def _claim(self, followed: _Followed, now: Now) -> None:
        """A guest takes a seat only after hearing who is there, from all the relays that answer."""
        table, relays = followed.table, self._relays.values()
        if table.seat.role is not Role.CLAIMING or not any(r.knows(table.address) for r in relays):
            return
        followed.answered = now.steady if followed.answered is None else followed.answered
        awaited = any(r.is_connecting and not r.knows(table.address) for r in relays)
        if not awaited or now.steady >= followed.answered + GRACE:
            table.claim()
            self._keep(followed, now.date)

    def _publish(self, table: Table, parcels: list[Parcel], now: Now) -> None:
        for relay in self._relays.values():
            if parcel := next((p for p in parcels if relay.wants(p, now.steady)), None):
                event = table.event(parcel, relay.stamp(table.address, now), now.date)
                relay.publish(parcel, event, now)
