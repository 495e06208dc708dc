"""Being a good guest on a relay that says no, and coping with a wrong clock."""

from itertools import pairwise

import pytest

from applejack import Game
from applejack.online.post import Contact
from applejack.online.relay import HEARTBEAT, PATIENCE
from applejack.online.waiting import Reason
from tests.online.device import table

GAME = Game.new(["Ada", "Bo"], seed=1)
HOUR, DAY = 3600, 86_400


@pytest.fixture
def pair(network):
    devices = table(network, GAME)
    for device in devices:
        device.sockets.sent.clear()
    return devices


def sent(device, kind):
    return [time for time, frame in device.sockets.sent if frame == kind]


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        ("duplicate: already have this event", Reason.DUPLICATE),
        ("rate-limited: too many events in the past minute", Reason.PASSING),
        ("error: unknown", Reason.PASSING),
        ("", Reason.PASSING),
        ("invalid: bad signature", Reason.FINAL),
        ("invalid: created_at too late", Reason.TOO_LATE),
        ("invalid: 1900000000 is in the future", Reason.TOO_LATE),
        ("blocked: event is expired", Reason.TOO_EARLY),
        ("invalid: event creation date is too far off from the current time", Reason.WRONG_TIME),
    ],
)
def test_the_reason_is_read(said, reason):
    assert Reason.of(said) is reason


@pytest.mark.parametrize("prefix", ["pow", "blocked", "invalid", "auth-required", "restricted"])
@pytest.mark.parametrize("to", ["refusal", "closing"])
def test_after_a_final_refusal_nothing_more_is_sent_in_this_visit(network, relay, pair, prefix, to):
    host = pair[0]
    setattr(relay, to, f"{prefix}: no")
    host.restart()
    host.finish_turn()
    network.run(2)
    before = len(host.sockets.sent), len(host.sockets.attempts)
    host.post.woken()
    network.run(600)
    assert (len(host.sockets.sent), len(host.sockets.attempts)) == before == (before[0], 1)
    assert (host.contact, host.sockets.connections) == (Contact.REFUSED, {})


@pytest.mark.slow
@pytest.mark.parametrize("trouble", ["refusal", "closing", "dead"])
def test_other_trouble_is_tried_ever_less_often_and_again_when_the_player_acts(
    network, relay, pair, trouble
):
    host, guest = pair
    if trouble == "dead":
        relay.stop()
    else:
        setattr(relay, trouble, "rate-limited: slow down")
    host.restart()
    host.finish_turn()
    network.run(HOUR)
    tries = {
        "refusal": sent(host, "EVENT"),
        "closing": sent(host, "REQ"),
        "dead": host.sockets.attempts,
    }
    waits = [round(later - earlier) for earlier, later in pairwise(tries[trouble])]
    assert (waits[0] <= 3, len(waits) < 26, min(waits[-4:]) > 180) == (True, True, True)
    assert len(set(waits[-6:])) > 1, "with jitter"
    assert host.contact is (Contact.NO_RELAY if trouble == "dead" else Contact.REFUSED)
    relay.running, relay.refusal, relay.closing = True, None, None
    host.change(name="Adele")
    guest.post.woken()
    network.run(3)
    assert (guest.game, host.contact, host.save.seat.unsent) == (host.game, Contact.IN_STEP, 0)


def test_an_idle_game_only_asks_for_what_is_new(network, relay, pair):
    heard = []
    pair[0].sockets.tell = lambda *news: (heard.append(news[2]), pair[0].hear(*news))
    network.run(4 * HEARTBEAT)
    assert (len(sent(pair[0], "REQ")), sent(pair[0], "EVENT")) == (4, [])
    assert set(heard) == {'["EOSE", "check"]'}


def test_patience_is_renewed_while_frames_arrive(network, relay, pair):
    (address,), host = network.relays, pair[0]
    relay.take = lambda *_frame: None
    host.restart()
    for _second in range(3 * PATIENCE):
        network.run(1)
        host.hear("frame", address, '["NOTICE", "busy"]')
    assert (len(host.sockets.attempts), host.contact) == (1, Contact.CONNECTING)
    network.run(PATIENCE + 1)
    assert host.contact is Contact.NO_RELAY


def strict(network, vague=False):
    def judge(event):
        ahead = event["created_at"] - 1_800_000_000 - network.time
        if ahead > 900:
            return "invalid: bad timestamp" if vague else "invalid: created_at too late"
        if int(event["tags"][-1][1]) < 1_800_000_000 + network.time:
            return "blocked: event is expired"
        return None

    return judge


@pytest.mark.parametrize("vague", [False, True])
@pytest.mark.parametrize("forgotten", [False, True])
@pytest.mark.parametrize("skew", [600, HOUR, 3 * DAY, 400 * DAY, -HOUR, -400 * DAY])
def test_a_wrong_clock_holds_up_no_move_nor_does_setting_it(
    network, relay, pair, skew, forgotten, vague
):
    host, guest = pair
    relay.judge = strict(network, vague)
    if forgotten:
        relay.events.clear()
        guest.sockets.asleep = True
        host.restart()
    for host.skew in skew, 0:
        host.finish_turn()
        network.run(2)
        assert (host.contact, host.save.seat.unsent) == (Contact.IN_STEP, 0)
        guest.restart()
        network.run(2)
        guest.finish_turn()
        network.run(2)
        assert host.game == guest.game


def test_where_no_time_will_do_the_clock_is_named(network, relay, pair):
    relay.refusal = "invalid: created_at is too far off"
    pair[0].finish_turn()
    network.run(120)
    assert (pair[0].contact, len(sent(pair[0], "EVENT")) < 20) == (Contact.WRONG_CLOCK, True)
