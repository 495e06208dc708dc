"""One online game: what this device has to say of it, and what it makes of what arrives."""

from collections.abc import Callable
from dataclasses import replace
from hashlib import sha256

from applejack.engine.actions import Action
from applejack.engine.parsing import DamagedError
from applejack.online import agreement, messages, seating
from applejack.online.devices import Cipher
from applejack.online.messages import Message, Moves, Rematch
from applejack.online.relay import KIND, VERSION_1_KIND, Parcel
from applejack.store.fields import NewerError, compact
from applejack.store.saves.notes import Greeting
from applejack.store.saves.save import Save
from applejack.store.saves.seat import Keys, Role, Seat, in_common, people

KEPT_DAYS = 90
_DAY = 24 * 60 * 60
_REMEMBERED_EVENTS = 200


class Table:
    def __init__(self, save: Save, address: str, cipher: Cipher) -> None:
        self.address = address
        """The table's public key, which is all that the relays know it by."""
        self.newer_release = False
        self._cipher = cipher
        self._opened: dict[str, str | None] = {}
        """What each sealed content held."""
        self._heard: dict[str, tuple[Message, ...]] = {}
        self._on_relays: list[tuple[Action, ...]] = []
        self._sealed: tuple[tuple[Parcel, int], str] | None = None
        self.take(save)

    @property
    def seat(self) -> Seat:
        assert self.save.seat
        return self.save.seat

    @property
    def keys(self) -> Keys:
        assert self.seat.keys
        return self.seat.keys

    def take(self, save: Save) -> None:
        """Go on from this save, signed, and with the moves that a relay has marked as sent."""
        self.save = save = agreement.signed(save, self._cipher)
        if self.seat.role is Role.SEATED and not self.seat.needs_links:
            self.save = save.with_unsent(min(self.seat.unsent, self._not_on_relays))
        self.own, self.passed_on = self._parcels()

    @property
    def _not_on_relays(self) -> int:
        actions = self.save.game.record.actions
        return len(actions) - max((in_common(actions, held) for held in self._on_relays), default=0)

    def _parcels(self) -> tuple[list[Parcel], list[Parcel]]:
        """What is this device's own to send, and what it only passes on where it is missing."""
        seat, own, others = self.seat, list[Parcel](), list[Parcel]()
        if seat.role is not Role.SEATED:
            return own, others
        for slot, note in seat.notes.items():
            if note.signature:
                (own if note.by == seat.number else others).append(self._parcel(slot, note))
        moves = Moves(self.save.game.record.actions, seat.vouches)
        # A slot for each seat, so that one who is behind cannot overwrite another's move.
        game = [self._parcel(f"moves {seat.number}", moves)] if moves.actions else []
        updated = {*seat.joins, *seat.left}
        if self.keys.protocol == 1 and not updated.issuperset(
            people(self.save.game.record.players)
        ):
            game.append(Parcel(self.address, "", messages.write_version_1(moves, seat.rematch)))
        (own if seat.unsent and self._not_on_relays else others).extend(game)
        if seat.rematch:
            own.append(self._parcel("rematch", Rematch()))
        return own, others

    def _parcel(self, slot: str, message: Message) -> Parcel:
        """The relays are not to learn from its slot what kind of message it is."""
        tag = sha256(f"{self.keys.table} {slot}".encode()).hexdigest()[:16]
        return Parcel(self.address, tag, messages.write(message))

    def is_out(self, on_a_relay: Callable[[Parcel], bool]) -> bool:
        """Whether the others can get all that this device has played and said."""
        return not (self.seat.role is Role.SEATED and self._not_on_relays) and all(
            map(on_a_relay, self.own)
        )

    def event(self, parcel: Parcel, created_at: int, date: int) -> str:
        """Relays that agree on the stamp get the same one."""
        if not self._sealed or self._sealed[0] != (parcel, created_at):
            tags = [["d", parcel.slot]] if parcel.slot else []
            tags.append(["expiration", str(max(created_at, date) + KEPT_DAYS * _DAY)])
            kind = KIND if parcel.slot else VERSION_1_KIND
            draft = compact({"kind": kind, "created_at": created_at, "tags": tags})
            self._sealed = (
                (parcel, created_at),
                self._cipher.seal(self.keys.table, parcel.text, draft),
            )
        return self._sealed[1]

    def opened(self, content: str) -> str | None:
        if content not in self._opened:
            if len(self._opened) >= _REMEMBERED_EVENTS:
                self._opened.clear()
            self._opened[content] = self._cipher.unseal(self.keys.table, content)
        return self._opened[content]

    def is_news(self, text: str) -> bool:
        return text not in self._heard

    def hear(self, text: str, date: int) -> None:
        """Take in a message that a relay has, whoever sent it."""
        if len(self._heard) >= _REMEMBERED_EVENTS:
            self._heard.clear()
        try:
            self._heard[text] = news = messages.read(text)
        except (DamagedError, NewerError) as error:
            self._heard[text] = ()
            self.newer_release |= isinstance(error, NewerError)
            return
        self._on_relays = [m.actions for m in news if isinstance(m, Moves)] + self._on_relays[:8]
        before = self.save
        self._apply(news)
        if self.save != before:
            self._reconsider(before)
        if self.save != before and not isinstance(news[0], Greeting):
            self.save, self.newer_release = replace(self.save, updated=date), False
        self.take(self.save)

    def claim(self) -> None:
        before, self.save = self.save, seating.claimed(self.save)
        self._reconsider(before)
        self.take(self.save)

    def _reconsider(self, before: Save) -> None:
        """A message may have come ahead of the one that lets it count."""
        assert before.seat
        ended = self.save.game.position.over > before.game.position.over
        reseated = (self.seat.number, self.seat.role) != (before.seat.number, before.seat.role)
        if ended or reseated or self.seat.left != before.seat.left:
            earlier = [message for heard in self._heard.values() for message in heard]
            self._apply(tuple(sorted(earlier, key=lambda message: isinstance(message, Rematch))))

    def _apply(self, news: tuple[Message, ...]) -> None:
        for message in news:
            self.save = agreement.heard(self.save, message, self._cipher)
