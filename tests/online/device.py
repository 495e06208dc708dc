"""A device with one online game, and no page."""

from dataclasses import replace
from datetime import datetime

from applejack.online import seating
from applejack.online.post import Post
from applejack.online.waiting import Now
from applejack.store import links
from applejack.store.arriving.intake import Intake
from applejack.store.links import Link
from applejack.store.open_game import OpenGame
from applejack.store.saves.origin import Own
from applejack.store.saves.save import Save
from applejack.store.saves.seat import people
from applejack.store.store import Store
from tests.games import play_randomly
from tests.online.network import FakeCipher, FakeSockets
from tests.storage import FakeStorage

CIPHER = FakeCipher()


class Device:
    def __init__(self, network, save, storage=None, skew=0):
        self.network, self.skew = network, skew
        self.storage = FakeStorage() if storage is None else storage
        self.sockets = None
        self.restart()
        merged = Intake(self.store.shelf).take(save)
        self.id = merged.id
        network.tickers.append(self.tend)

    def restart(self):
        if self.sockets:
            self.sockets.unplug()
        self.store, self.sockets = Store(self.storage, None), FakeSockets(self.network)
        self.post = Post(self.store, list(self.network.relays), self.sockets, CIPHER)
        self.sockets.tell = self.hear

    @property
    def now(self):
        return Now(self.network.time, 1_800_000_000 + int(self.network.time) + self.skew)

    @property
    def save(self):
        text = self.store.shelf.text(self.id)
        if getattr(self, "_read", (None,))[0] != text:
            self._read = text, Save.from_text(self.id, text)
        return self._read[1]

    @property
    def game(self):
        return self.save.game

    @property
    def to_move(self):
        position = self.game.position
        seat = self.save.seat
        if position.over or not seat.plays or seat.put_away:
            return False
        return position.seat == seat.number or self.for_a_computer

    @property
    def for_a_computer(self):
        return bool(
            self.save.seat.playing(self.game.record.players)[self.game.position.seat].computer
        )

    @property
    def contact(self):
        return self.post.contact(self.id)

    def change(self, **fields):
        """Those of its seat."""
        game = OpenGame.load(self.store, datetime.now, self.id)
        assert game.change(replace(game.save, sharing=replace(game.save.seat, **fields)))
        self.tend()

    def say(self, note):
        self.change(notes=self.save.seat.noting(note).notes)

    def tend(self):
        if not self.sockets.asleep:
            self.post.tend([self.id], self.now)

    def hear(self, kind, address, frame):
        if kind == "opened":
            self.post.opened(address)
        elif kind == "closed":
            self.post.closed(address, self.now)
        else:
            self.post.received(address, frame, self.now)
        self.tend()

    def move(self, seed=0):
        assert self.to_move
        game = OpenGame.load(self.store, datetime.now, self.id)
        seed = 0 if self.for_a_computer else seed  # Every device plays a computer alike.
        after = play_randomly(game.save.game, seed, len(game.save.game.steps) + 1)
        assert game.change(replace(game.save, game=after))
        self.tend()

    def finish_turn(self, seed=0):
        while self.to_move:
            self.move(seed)


def delivered(link):
    return links.read(links.fragment(link)).to_save()


def guest(network, invitation, name="", **options):
    now = 1_800_000_000 + int(network.time) + options.get("skew", 0)
    return Device(network, seating.invited(delivered(invitation), name, now), **options)


def table(network, game):
    """A device for each person, the host's first. All have joined."""
    devices = [Device(network, seating.hosted(Save.new(game, Own()), CIPHER))]
    invitation = Link.to_guests(devices[0].save)
    for _seat in people(game.record.players)[1:]:
        network.run(4)
        devices.append(guest(network, invitation))
    network.run(4)
    return devices
