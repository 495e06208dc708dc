"""What a device accepts, and what it says of its own moves."""

import json
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from applejack import Game, Pasture
from applejack.engine.parsing import DamagedError
from applejack.online import agreement, messages, seating
from applejack.online.messages import Moves
from applejack.online.post import GRACE, Contact
from applejack.online.relay import KIND, RECHECK_FIRST
from applejack.online.table import KEPT_DAYS
from applejack.store import links
from applejack.store.fields import NewerError
from applejack.store.links import Link
from applejack.store.saves.notes import Greeting, Leave, PutAway, Word
from applejack.store.saves.origin import Own
from applejack.store.saves.save import Save
from applejack.store.saves.seat import rank
from tests.games import DATA, play_randomly, seated
from tests.online.device import CIPHER, Device, delivered, table
from tests.online.device import guest as invited
from tests.online.network import Network

GAME = Game.new(["Ada", "Bo"], seed=1)


@pytest.fixture
def pair(network):
    devices = table(network, GAME)
    network.run(5)
    return devices


def slip_in(network, relay, sender, text, secret=None):
    """An event that this device's page would never have written."""
    keys, draft = (
        sender.save.seat.keys,
        json.dumps(
            {"kind": KIND, "created_at": sender.now.date, "tags": [["d", str(len(relay.events))]]}
        ),
    )
    event = json.loads(CIPHER.seal(secret or keys.table, text, draft))
    relay.spread(event | {"pubkey": CIPHER.public_key(keys.table)})
    network.run(1)


def signed(save, game):
    """The message that this seat's key would put its name to."""
    return Moves(
        game.record.actions, agreement.signed(replace(save, game=game), CIPHER).seat.vouches
    )


def test_a_move_arrives_at_once_and_costs_one_event(network, pair):
    for turn in range(6):
        network.frames.clear()
        mover, other = pair[turn % 2], pair[1 - turn % 2]
        before = len(mover.game.steps)
        mover.finish_turn(turn)
        assert mover.save.sharing.unsent
        network.run(0.1)
        assert (other.game, mover.save.sharing.unsent) == (mover.game, 0)
        network.run(3)
        sent = sum(frame.startswith('["EVENT"') for frame in network.frames)
        # A guest's first move also settles them in their seat.
        assert sent <= len(mover.game.steps) - before + (turn == 1)


def test_the_two_need_never_be_there_at_the_same_time(network):
    devices = table(network, GAME)
    for turn in range(5):
        for index, device in enumerate(devices):
            device.restart()
            device.sockets.asleep = index != turn % 2
        network.run(2)
        devices[turn % 2].finish_turn()
        network.run(1)
    assert devices[0].game.position.turn == 5


def test_a_guests_name_arrives_and_the_host_forgets_the_seats_key(network):
    host = Device(network, seating.hosted(Save.new(GAME, Own()), CIPHER))
    assert list(host.save.seat.keys.unclaimed) == [1]
    joiner = invited(network, Link.to_guests(host.save), "Božena <b>")
    network.run(5)
    assert host.game.record.players[1].name == "Božena <b>"
    assert joiner.save.seat.keys.own not in "".join(host.storage.values())


def test_a_relay_sees_neither_names_nor_moves_nor_keys(network, pair):
    pair[0].finish_turn()
    network.run(1)
    traffic, keys = "".join(network.frames), pair[0].save.seat.keys
    secrets = "Ada", str(pair[0].game.record.actions[0]), keys.table, keys.own, pair[0].id
    assert [secret for secret in secrets if secret in traffic] == []


def test_a_seat_cannot_move_for_another(network, relay, pair):
    host, guest = pair
    slip_in(network, relay, guest, messages.write(signed(guest.save, play_randomly(GAME, 0, 4))))
    forged = replace(guest.save, sharing=replace(guest.save.seat, number=0, vouches={}))
    slip_in(network, relay, guest, messages.write(signed(forged, play_randomly(GAME, 0, 1))))
    assert host.game == GAME


def test_a_move_that_has_been_answered_cannot_be_taken_back(network, relay, pair):
    host, guest = pair
    start = host.save
    host.finish_turn()
    network.run(1)
    guest.move()
    network.run(1)
    played = guest.game
    for seed in range(1, 6):
        other = GAME
        while other.position.seat == 0:
            other = play_randomly(other, seed, len(other.steps) + 1)
        slip_in(network, relay, host, messages.write(signed(start, other)))
    assert guest.game == played


def test_what_is_illegal_replayed_foreign_or_newer_changes_nothing(network, relay, pair):
    host, guest = pair
    for mover in (host, guest):
        mover.finish_turn()
        network.run(1)
    before = dict(guest.storage)
    honest = signed(host.save, play_randomly(host.game, 0, len(host.game.steps) + 1))
    illegal = honest._replace(actions=(*honest.actions[:-1], Pasture(0, "a1")))
    slip_in(network, relay, host, messages.write(illegal))
    slip_in(network, relay, host, messages.write(honest), secret="0" * 64)
    slip_in(network, relay, host, messages.write(honest) + " " * 9000)
    for event in list(relay.events.values()):
        relay.spread(event)
    assert guest.contact is Contact.IN_STEP
    slip_in(network, relay, host, messages.write(honest).replace('"version":2', '"version":3'))
    assert guest.storage == before
    assert guest.contact is Contact.NEWER_RELEASE
    slip_in(network, relay, host, messages.write(honest))
    assert guest.game.record.actions == honest.actions


def test_two_devices_in_one_seat_settle_on_one_move(network, pair):
    host, guest = pair
    twin = Device(network, delivered(Link.to_own_device(host.save)))
    host.finish_turn(1)
    twin.finish_turn(2)
    versions = [host.game, twin.game]
    assert versions[0] != versions[1]
    network.run(10)
    assert host.game == twin.game == guest.game == max(versions, key=rank)


def test_any_device_plays_a_computer(network):
    host, guest = table(network, seated(Game.new([""] * 3, seed=1), None, "easy", None))
    while host.game.position.seat == 0:
        host.move()
    network.run(1)
    host.sockets.asleep = True
    guest.finish_turn()
    network.run(1)
    host.restart()
    network.run(2)
    assert (host.game, host.game.position.turn) == (guest.game, 3)


def test_a_socket_that_died_in_the_devices_sleep_is_replaced(network, relay, pair):
    host, guest = pair
    guest.sockets.asleep = True
    relay.listeners.pop(*guest.sockets.connections.values())
    host.finish_turn()
    network.run(5)
    guest.sockets.asleep = False
    guest.post.woken()
    network.run(15)
    assert guest.game == host.game


def test_a_relay_that_forgets_without_a_word_is_told_again(network, relay, pair):
    host, guest = pair
    guest.sockets.asleep = True
    host.finish_turn()
    network.run(1)
    relay.events.clear()
    network.run(RECHECK_FIRST + 5)
    host.sockets.asleep = True
    guest.restart()
    network.run(3)
    assert guest.game == host.game


def test_a_flood_ends_the_connection(network, relay, pair):
    (address,) = network.relays
    for _frame in range(2001):
        pair[0].post.received(address, "[]", pair[0].now)
    assert not pair[0].post.up


def test_every_device_works_out_the_same_rematch(network):
    game = seated(
        Game.new(["Ada", "", "Bo"], seed=1, side_b=True, reserve=True), None, "easy", None
    )
    host, guest = (seating.rematch(device.save) for device in table(network, game))
    assert (host.game, host.identity) == (guest.game, guest.identity)
    assert [player.name for player in host.game.record.players] == ["", "Bo", "Ada"]
    assert (host.you, guest.you, host.game.record.reserve) == (2, 1, True)
    assert host.game.record.supply != game.record.supply
    host, guest = (Device(network, save) for save in (host, guest))
    guest.finish_turn()
    network.run(3)
    assert host.game == guest.game


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from("012x"), inner),
    max_leaves=8,
)


def _places(data, path=()):
    yield path
    inner = (
        data.items() if isinstance(data, dict) else enumerate(data) if type(data) is list else ()
    )
    for key, value in inner:
        yield from _places(value, (*path, key))


def _with(data, path, value):
    if not path:
        return value
    changed = data.copy()
    changed[path[0]] = _with(data[path[0]], path[1:], value)
    return changed


def damaged(text):
    """The same JSON with one value replaced, or the same text with a piece of it replaced."""
    data, spot = json.loads(text), st.integers(0, len(text))
    values = st.builds(
        lambda *c: json.dumps(_with(data, *c)), st.sampled_from([*_places(data)]), JSON
    )
    pieces = st.builds(
        lambda at, n, new: text[:at] + new + text[at + n % 9 :], spot, spot, st.text()
    )
    monsters = ["[" * 5000, '{"version":' + "9" * 5000 + "}", "[" + "1" * 5000 + "]", "\ud800"]
    return values | pieces | st.sampled_from(monsters)


HOST, GUEST = (device.save for device in table(Network(), GAME))
HONEST = signed(HOST, play_randomly(GAME, 0, 1))
SAYING = HOST.seat.noting(Leave(1, 0, 4), PutAway(0), Greeting(0, Word.HELLO, 0, 1))
NOTES = agreement.signed(replace(HOST, sharing=SAYING), CIPHER).seat.notes.values()


@pytest.mark.slow
@settings(max_examples=400)
@given(st.one_of([damaged(messages.write(message)) for message in (HONEST, *NOTES)]))
def test_a_damaged_message_is_refused_or_brings_only_what_was_signed(text):
    try:
        (message, *_others) = messages.read(text)
    except (DamagedError, NewerError):
        return
    after = agreement.heard(GUEST, message, CIPHER)
    assert all(
        note in NOTES for note in {*after.seat.notes.values()} - {*GUEST.seat.notes.values()}
    )
    assert after.game.record.actions in ((), HONEST.actions)
    assert after.game.record.players == GAME.record.players


@pytest.mark.slow
@settings(max_examples=150)
@given(st.data())
def test_a_damaged_frame_changes_nothing(data):
    network = Network()
    host, _guest = table(network, GAME)
    network.run(5)
    ((address, relay),) = network.relays.items()
    event, before = next(iter(relay.events.values())), dict(host.storage)
    frames = [["EVENT", event["pubkey"], event], ["OK", event["id"], True, ""], ["EOSE", "x"]]
    frame = json.dumps(data.draw(st.sampled_from(frames)))
    host.hear("frame", address, data.draw(damaged(frame)))
    assert host.storage == before


def test_version_1_of_the_protocol():
    """Releases must agree on what is signed, and on the rematch. Never edit this file."""
    stored = json.loads((DATA / "formats/seats-1.json").read_text())
    guest, (message,) = links.read(stored["invitation"]).to_save(), messages.read(stored["message"])
    assert messages.write_version_1(message, rematch=False) == stored["message"]
    assert agreement.heard(guest, message, CIPHER).game.record.actions == message.actions != ()
    again = seating.rematch(guest)
    assert stored["rematch"] == {
        "identity": again.identity,
        "table": again.seat.keys.table,
        "supply": list(again.game.record.supply[:8]),
    }


def test_events_are_stamped_in_their_order_and_expire_after_the_kept_days(network, relay, pair):
    network.frames.clear()
    for turn in range(4):
        pair[turn % 2].finish_turn()
        network.run(0.2)
    stamps = [json.loads(f)[1]["created_at"] for f in network.frames if f.startswith('["EVENT')]
    assert len(stamps) >= 4
    assert all(earlier < later for earlier, later in pairwise(stamps))
    for event in relay.events.values():
        assert event["tags"][1] == ["expiration", str(event["created_at"] + KEPT_DAYS * 86_400)]


def test_a_move_is_passed_on_to_a_relay_that_lacks_it_only_after_a_grace():
    network = Network(relays=2)
    mover, other = table(network, GAME)
    network.run(5)
    first, second = network.relays.values()
    mover.sockets.asleep = True
    mover.finish_turn()
    had = len(second.events)
    slip_in(network, first, mover, messages.write(signed(mover.save, mover.game)))
    assert other.game == mover.game
    assert len(second.events) == had
    network.run(GRACE + 1)
    assert len(second.events) == had + 1
