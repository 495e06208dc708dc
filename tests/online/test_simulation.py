"""Whole games over relays and devices that fail in every way at once."""

import random

import pytest

from applejack import Game
from applejack.online import seating, waiting
from applejack.online.relay import RECHECK_FIRST
from applejack.store.arriving.intake import Intake
from applejack.store.links import Link
from applejack.store.saves.notes import Greeting, Leave, PutAway, Word
from applejack.store.saves.origin import Own
from applejack.store.saves.save import Save
from applejack.store.saves.seat import Role, people
from tests.games import seated
from tests.online.device import CIPHER, Device, delivered, guest
from tests.online.network import Network

TABLES = [(None, None), (None, "easy", None), ("easy", None, None, None), (None, None, None)]


def mishap(network, devices, chance):
    relay, device = chance.choice(list(network.relays.values())), chance.choice(devices)
    match chance.randrange(9):
        case 0:
            relay.stop(forget=chance.random() < 0.5)
        case 1:
            relay.refusal = "rate-limited: slow down"
        case 2:
            relay.stores = False
        case 3:
            device.restart()
        case 4:
            device.sockets.asleep = True
        case 5:
            # A move goes by link as well, as someone who has lost patience would send it.
            other = chance.choice(devices)
            Intake(other.store.shelf).take(delivered(Link.to_friend(device.save)))
        case _:
            relay.running, relay.stores, relay.refusal = True, True, None
            for sleeper in devices:
                sleeper.sockets.asleep = False
                sleeper.post.woken()


@pytest.fixture
def each_record_played_once(monkeypatch):
    """Every device reads every record, many times over."""
    play_through, games = Game.from_record, {}

    def from_record(record):
        if (key := repr(record)) not in games:
            games[key] = play_through(record)
        return games[key]

    monkeypatch.setattr(Game, "from_record", from_record)


def gossip(devices, chance):
    """Somebody says something, at whatever moment."""
    device = chance.choice(devices)
    seat, game = device.save.seat, device.game
    if seat.role is not Role.SEATED or not seat.plays:
        return
    staying = [n for n in people(game.record.players) if n not in seat.left]
    is_host = seat.number == people(game.record.players)[0]
    match chance.randrange(12):
        case 0 if not is_host:
            device.say(Leave(seat.number, seat.number, game.position.turn))
        case 1 if len(staying) > 2 and is_host:
            device.say(Leave(staying[-1], seat.number, game.position.turn))
        case 2 | 3 | 4:
            device.change(name=f"Name {chance.randrange(99)}")
        case _:
            word, at = chance.choice(list(Word)), len(game.steps)
            device.say(Greeting(seat.number, word, at, int(device.network.time)))


def calm(network, devices):
    network.loss = 0
    for relay in network.relays.values():
        relay.running, relay.stores, relay.refusal = True, True, None
    for device in devices:
        device.sockets.asleep = False
        device.post.woken()
    network.run(RECHECK_FIRST + 100)


@pytest.mark.slow
@pytest.mark.usefixtures("each_record_played_once")
@pytest.mark.parametrize("seed", range(8))
def test_every_device_ends_on_the_same_game(seed):
    chance, levels = random.Random(seed), TABLES[seed % len(TABLES)]
    waiting._chance.seed(seed)
    network = Network(relays=2, seed=seed)
    game = seated(Game.new([""] * len(levels), seed=seed, reserve=seed % 2 == 1), *levels)
    persons = people(game.record.players)
    host = Device(network, seating.hosted(Save.new(game, Own()), CIPHER))
    network.loss, network.duplicates, network.delay = 0.05, 0.1, 3
    # One more than there are seats for, and all at once.
    guests = [guest(network, Link.to_guests(host.save), f"Guest {n}") for n in persons]
    calm(network, [host, *guests])
    assert sorted(d.save.you for d in (host, *guests) if d.save.you is not None) == persons
    network.loss = 0.05
    seated_guest = next(device for device in guests if device.save.you)
    twin = Device(network, delivered(Link.to_own_device(seated_guest.save)), skew=-3000)
    devices = [host, *guests, twin, Device(network, host.save, host.storage, skew=400)]

    while not all(device.game.position.over for device in devices):
        assert network.time < 30_000, "the game is stuck"
        if chance.random() < 0.15:
            mishap(network, devices, chance)
        if chance.random() < 0.05:
            gossip(devices, chance)
        for device in devices:
            if device.to_move and chance.random() < 0.5:
                device.move(chance.random())
        network.run(2)

    # Two endings at once, as two people might choose them.
    host.change(rematch=seating.may_rematch(host.save))
    seated_guest.say(PutAway(seated_guest.save.seat.number))
    calm(network, devices)
    for facts in (lambda d: d.game.record, lambda d: sorted(d.save.seat.notes.items())):
        assert [facts(device) for device in devices] == [facts(host)] * len(devices)
    assert len({device.save.seat.rematch for device in devices}) == 1
    expected = [1 + (d.save.seat.rematch and seating.may_rematch(d.save)) for d in guests]
    assert [len(device.store.shelf.texts()) for device in guests] == expected
