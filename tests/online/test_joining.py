"""One invitation for the whole table."""

import json

import pytest

from applejack import Game
from applejack.online import messages, seating
from applejack.online.post import Contact
from applejack.online.relay import KIND, VERSION_1_KIND
from applejack.store import links
from applejack.store.links import Link
from applejack.store.saves.origin import Own
from applejack.store.saves.save import Save
from applejack.store.saves.seat import Role
from tests.games import DATA
from tests.online.device import CIPHER, Device, delivered, guest
from tests.online.network import Network

FIRST = json.loads((DATA / "formats/seats-1.json").read_text())


def hosting(network, *names):
    host = Device(network, seating.hosted(Save.new(Game.new(names, seed=1), Own()), CIPHER))
    network.run(1)
    return host, Link.to_guests(host.save)


def names(device):
    return [player.name for player in device.game.record.players]


@pytest.mark.parametrize("seed", range(8))
def test_those_who_join_at_one_moment_each_get_a_seat_though_the_host_is_away(seed):
    network = Network(relays=2, seed=seed)
    host, invitation = hosting(network, "Ada", "", "", "")
    host.sockets.asleep, network.delay = True, 0.5
    guests = [guest(network, invitation, name) for name in ("Bo", "Cy", "Di", "Ed")]
    network.run(30)
    host.restart()
    network.run(5)
    assert sorted(str(device.save.you) for device in guests) == ["1", "2", "3", "None"]
    for device in guests:
        assert names(device) == names(host)
        assert device.save.you is None or names(host)[device.save.you] == device.save.seat.name


def test_a_latecomer_with_a_slow_clock_takes_nobodys_seat_and_can_watch(network):
    host, invitation = hosting(network, "Ada", "")
    first = guest(network, invitation, "Bo")
    network.run(3)
    first.sockets.asleep = True
    late = guest(network, invitation, "Cy", skew=-9999)
    host.finish_turn()
    network.run(3)
    assert (late.save.seat.role, late.to_move, late.game) == (Role.WATCHING, False, host.game)
    assert names(host) == names(late) == ["Ada", "Bo"]
    assert first.save.seat.keys.own not in "".join(late.storage.values())


def test_what_is_played_in_a_taken_seat_without_a_relay_is_taken_back(network, relay):
    host, invitation = hosting(network, "Ada", "", "")
    host.finish_turn()
    invitation = Link.to_guests(host.save)
    guest(network, invitation, "Bo")
    network.run(3)
    relay.stop()
    second = guest(network, invitation, "Cy")
    second.finish_turn()
    relay.running = True
    network.run(10)
    assert (second.save.you, second.game, host.game.position.turn) == (2, host.game, 1)
    assert names(host) == ["Ada", "Bo", "Cy"]


def test_a_seat_that_bears_ones_name_is_ones_own_and_no_name_keeps_the_seats(network):
    host, invitation = hosting(network, "Ada", "Bo", "Cy")
    third, second = guest(network, invitation, "cy"), guest(network, invitation)
    network.run(3)
    assert (third.save.you, second.save.you, names(host)) == (2, 1, ["Ada", "Bo", "cy"])


def test_a_name_is_corrected_on_either_of_ones_devices(network):
    host, invitation = hosting(network, "Ada", "")
    phone = guest(network, invitation, "Bp")
    network.run(3)
    laptop = Device(network, delivered(Link.to_own_device(phone.save)))
    for device, name in (laptop, "Bo"), (phone, "Bob"):
        network.run(3)
        device.change(name=name)
        network.run(5)
        assert names(host) == names(phone) == names(laptop) == ["Ada", name]
    assert phone.save.you == laptop.save.you == 1


def first_releases_host(network):
    (text,) = (text for key, text in FIRST["storage"].items() if ":game:" in key)
    return Device(network, Save.from_text("cbc93e607701", text))


def test_a_game_and_an_invitation_of_version_1_carry_on(network, relay):
    host = first_releases_host(network)
    invitation = links.read(FIRST["invitation"])
    friend = guest(network, invitation, "Bo")
    network.run(5)
    friend.finish_turn()
    network.run(3)
    stranger = guest(network, invitation, "Cy")
    network.run(3)
    assert (host.game, host.to_move, host.contact) == (friend.game, True, Contact.IN_STEP)
    assert (stranger.save.you, stranger.game) == (None, host.game)
    network.frames.clear()
    host.finish_turn()
    network.run(5)
    events = [json.loads(frame)[1] for frame in network.frames if frame.startswith('["EVENT"')]
    assert {event["kind"] for event in events} == {KIND}, "since both have updated"


def test_a_friend_who_has_not_updated_is_heard_and_told_in_version_1(network, relay):
    host = first_releases_host(network)
    secret = host.save.seat.keys.table
    draft = json.dumps({"kind": VERSION_1_KIND, "created_at": 5, "tags": []})
    relay.spread(json.loads(CIPHER.seal(secret, FIRST["message"], draft)))
    network.run(5)
    assert (host.save.seat.taken, host.save.seat.keys.unclaimed) == ({0, 1}, {})
    told = [e["content"] for e in relay.events.values() if e["kind"] == VERSION_1_KIND]
    assert CIPHER.unseal(secret, told[-1]) == FIRST["message"]


def test_version_2_of_the_protocol():
    """Never edit this file."""
    stored = json.loads((DATA / "formats/seats-2.json").read_text())
    device = Device(Network(), links.read(stored["invitation"]).to_save())
    table = device.post._read(device.id).table
    for text in stored["messages"]:
        assert [*map(messages.write, messages.read(text))] == [text]
        table.hear(text, 0)
    kept = Save.from_text(device.id, stored["save"])
    assert (table.save.game, table.seat.notes) == (kept.game, kept.seat.notes)
    assert (len(kept.seat.notes), json.loads(kept.to_text())) == (5, json.loads(stored["save"]))
