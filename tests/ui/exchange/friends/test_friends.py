"""Playing a friend online, as each of them sees it."""

import json

import pytest

from applejack.store import links
from applejack.store.saves.origin import Tally
from applejack.ui.core.effects import Carry, Fly, Linger, QrCode, Request, ShareSheet
from tests.games import DATA
from tests.ui.exchange.friends.tables import ENDING, GAME, hosting, joined, opened_by, settle
from tests.ui.people import Person
from tests.ui.tab import Browser


def test_nothing_connects_or_is_stored_before_a_person_hosts_or_joins(network):
    host = Person(network).open()
    host.receive(GAME)
    host.pasture()
    assert "which see your IP address" in "".join(host.texts_in("menu"))
    assert (host.sockets, host.root["data-connection"]) == (None, None)
    host.press("host")
    browser = Person(network)
    guest = browser.open(host.invitation(1)).reloaded()
    assert "which see your IP address" in guest.text
    assert (guest.screen.name, guest.sockets, browser) == ("join", None, {})
    guest.press("join")
    assert (guest.entries.fragment, guest.root["data-connection"]) == ("", "down")
    network.run(1)
    assert (guest.root["data-connection"], guest.may_move) == ("up", True)


def test_the_start_screen_leads_to_an_invitation_that_closes_once_it_is_taken(network):
    host = Person(network).open(can_share=True)
    host.press("go", "together")
    host.press("go", "friend")
    for message in [
        ("name", "0:Ada"),
        ("players", 3),
        ("computer", "1:easy"),
        ("variant", "reserve"),
    ]:
        host.send(*message)
    host = host.reloaded()
    host.press("invite-friends")
    link = host.find(data_do="copy")[0]["data-value"]
    host.press("share-sheet")
    host.press("show-qr")
    assert {ShareSheet(link), QrCode(link)} <= set(host.effects)
    host.send("qr-code", f"{link}\n110\n011\n000")
    assert host.find(d="M0 0h2v1h-2zM1 1h2v1h-2z")
    guest = joined(network, host, links.read(link).seat.number, "<b>Bo</b>")
    players = host.game.record.players
    assert (players[host.save.you].name, players[guest.save.you].name) == ("Ada", "<b>Bo</b>")
    assert (guest.game.record.players, guest.game.record.reserve) == (players, True)
    assert (host.model.dialog, host.find(data_invite=...), host.find(tag="b", id="Bo")) == (
        None,
        [],
        [],
    )


def test_a_table_needs_a_friend(network):
    host = Person(network).open("#go=friend")
    host.send("computer", "1:easy")
    host.send("invite-friends")
    assert ("Give a seat to a friend" in host.text, host.saved) == (True, ())


def test_each_device_owns_its_seat_and_stays_on_its_orchard(network, pair):
    host, guest = pair
    assert (host.may_move, guest.may_move) == (True, False)
    assert "Waiting for Ada" in guest.text
    assert guest.find(data_seat="1", role="application")
    assert (host.title, guest.title) == ("(1) Your turn · Applejack", "Applejack")
    for message in ("draw", "hint"):
        guest.send(message)
    host.send("hint")
    assert (guest.game.steps, host.model.task) == ((), None)
    host.pasture()
    settle(network, host, guest)
    for tab in pair:
        tab.send("undo")
        assert len(tab.game.steps) == 1
    assert [tab.root["data-view"] for tab in pair] == ["0", "1"]
    assert ("Waiting for Bo" in host.text, guest.may_move) == (True, True)
    assert not any(isinstance(effect, Linger) for effect in host.effects + guest.effects)
    guest.send("replay")
    guest.press("play-on")
    assert (guest.screen.name, len(guest.saved)) == ("replay", 1)


def test_a_friends_move_is_shown_before_it_is_made(network, pair):
    host, guest = pair
    host.pasture()
    network.run(0.1)
    guest.wait(pauses=1)
    assert (guest.root["data-actions"], guest.may_move) == ("1", False)
    assert guest.find(id="ghost") and isinstance(guest.effects[-1], Fly)
    guest.wait()
    assert guest.may_move and any(isinstance(effect, Carry) for effect in guest.effects)
    assert "Your turn" in guest.spoken[-1]


def test_news_of_the_seats_leaves_the_tile_in_hand(network):
    host = hosting(network)
    host.press("tile")
    host.press("cell", "c3")
    joined(network, host)
    host.press("pasture")
    assert len(host.game.steps) == 1


def test_the_page_says_truly_whether_a_move_has_been_sent(network, relay, pair):
    host, guest = pair
    relay.stop()
    host.pasture()
    host = host.reloaded()
    network.run(3)
    assert ("Not sent yet: no relay" in host.text, host.root["data-connection"]) == (True, "down")
    relay.running, relay.refusal = True, "rate-limited: slow down"
    network.run(20)
    assert "Not sent yet: the relays refuse" in host.text
    host.send("go", "home")
    assert "Your move is not sent yet" in host.text
    host.send("go", "table")
    relay.refusal = None
    settle(network, host, guest, seconds=40)
    assert ("Your move has been sent" in host.text, guest.may_move) == (True, True)


def test_the_start_screen_and_the_shelf_show_which_games_wait(network):
    hosts, browser = [hosting(network) for _game in range(3)], Person(network)
    guest = browser.open()
    for host in hosts:
        opened_by(guest, host.invitation(1)).press("join")
    guest.send("quick-solo")
    guest.close()
    for host in hosts[:2]:
        host.pasture()
    network.run(3)
    guest = browser.open("#go=home")
    network.run(3)
    assert "2 games are waiting for you" in guest.text
    guest.press("go", "together")
    assert (len(guest.find(data_do="open")), guest.title[:3]) == (2, "(2)")
    guest.send("go", "shelf")
    states = [text for text in guest.texts_in("screen") if text.startswith(("Your t", "Waiting"))]
    assert (states[:2], sorted(states[2:])) == (["Your turn"] * 2, ["Waiting for Ada", "Your turn"])
    assert [entry["data-value"] for entry in guest.find(data_do="open")[:2]] in (
        [host.save.id for host in order] for order in (hosts[:2], hosts[1::-1])
    )


def test_statistics_count_ones_own_seat(finished):
    totals = [score.total for score in finished[0].game.position.scores]
    assert totals[0] != totals[1]
    for tab, total in zip(finished, totals, strict=True):
        assert tab.statistics(Tally.UNASSISTED).scores(2) == [total]
        assert ("You win!" in tab.text) == (total == max(totals))
        assert len(tab.find(data_total=...)) == 2


def test_a_rematch_is_one_tap_and_the_next_player_begins(network, finished):
    host, guest = finished
    host.press("rematch")
    settle(network, host, guest)
    assert ("Go to the rematch" in guest.text, guest.title[:3]) == (True, "(1)")
    guest.press("rematch")
    assert [player.name for player in guest.game.record.players] == ["Bo", "Ada"]
    guest.pasture()
    settle(network, host, guest)
    assert (host.game, host.may_move, len(host.saved)) == (guest.game, True, 2)


def test_only_a_backup_and_ones_own_link_carry_a_key_and_they_say_so(pair):
    host, _guest = pair
    keys = host.save.seat.keys
    for kind in ("game", "deal", "position", "replay"):
        seat = links.read(host.link(kind)).seat
        assert not (seat and seat.keys)
    host.send("embed", "replay")
    assert links.read(host.find(data_do="copy")[0]["data-value"]).seat is None
    host.send("share", "device")
    assert "holds the key to your seat" in host.text
    host.send("export")
    assert keys.table not in host.download
    assert keys.own in host.backup()
    assert "keys" in json.loads(host.download)["warning"]
    assert "keep it to yourself" in host.text
    shelf = host.model.store.shelf
    host.model.host.storage["applejack:game:x"] = shelf.text(host.save.id)[:-1]
    host.send("download-save", "x")
    assert "Ada" in host.download and keys.own not in host.download


def test_a_restored_game_connects_only_once_it_is_opened(network, pair):
    host, guest = pair
    other = Person(network).open()
    other.receive(guest.backup(), "restore")
    host.pasture()
    assert other.sockets is None
    other.send("open", guest.save.id)
    settle(network, other)
    assert (other.save.you, other.may_move) == (1, True)


def test_two_who_take_a_game_online_at_once_end_up_at_one_table(network):
    host = Person(network).open("#go=friend")
    for message in [("starter", "first"), ("route", "by-link"), ("invite-friends", "")]:
        host.send(*message)
    host.pasture()
    guest = Person(network).open(host.send_move())
    guest.press("join")
    for tab in (host, guest):
        tab.press("host")
    for tab, link in [(host, guest.invitation(0)), (guest, host.invitation(1))]:
        opened_by(tab, link).send("join")
    settle(network, host, guest)
    guest.pasture()
    settle(network, host, guest)
    assert (host.game, host.may_move) == (guest.game, True)


@pytest.mark.slow
@pytest.mark.parametrize("with_seats", [True, False])
def test_the_last_move_waits_to_be_sent_over_a_reload(network, relay, with_seats):
    relay.stop()
    host = Person(network).open()
    host.receive(ENDING)
    if with_seats:
        host.press("host")
        guest = joined(network, host)
    host.pasture()
    if with_seats:
        opened_by(guest, host.send_move())
    else:
        guest = Person(network).open(host.link("game"))
    guest.pasture()
    guest = guest.reloaded()
    guest.press("share-as", "replay" if with_seats else "game")
    guest.send("close")
    assert opened_by(host, guest.send_move()).game.position.over
    assert not guest.reloaded().find(data_do="send-move")


def test_a_game_that_was_deleted_and_restored_waits_to_be_opened(network, pair):
    guest = pair[1]
    backup, save_id = guest.backup(), guest.save.id
    guest.send("go", "shelf")
    guest.press("delete", save_id)
    guest.press("confirm")
    guest.receive(backup, "restore")
    network.run(2)
    assert (len(guest.saved), guest.sockets.connections) == (1, {})


def test_a_failed_load_is_said_and_changes_nothing():
    tab = Browser().open(relays=("ws://relay.invalid",))
    tab.receive(GAME)
    tab.press("host")
    tab.send("not-connected")
    assert ("could not be loaded" in tab.error, tab.save.seat) == (True, None)
    tab.effects.clear()
    tab.press("host")
    assert Request.CONNECT in tab.effects


def test_a_visit_that_cannot_load_online_play_keeps_trying(network, pair):
    browser = Browser(pair[0].model.host.storage)
    tab = browser.open(relays=tuple(network.relays), stopwatch=lambda: 0)
    tab.send("not-connected")
    assert (tab.effects.count(Request.CONNECT), tab.error) == (1, None)
    tab.send("time-to-reconnect")
    assert tab.effects.count(Request.CONNECT) == 2


def test_what_the_first_release_with_seats_stored_and_sent_still_opens(network):
    """These files must never be edited."""
    stored = json.loads((DATA / "formats/seats-1.json").read_text())
    browser = Person(network)
    browser.update(stored["storage"])
    tab = browser.open()
    assert json.loads(tab.save.to_text()) == json.loads(browser[f"applejack:game:{tab.save.id}"])
    assert (tab.save.you, tab.save.sharing.unsent, tab.save.seat.online) == (0, 1, True)
    invited, move = (links.read(stored[name]).to_save() for name in ("invitation", "move"))
    assert invited.seat.keys.table == tab.save.seat.keys.table
    assert move.game == tab.game
    assert (invited.you, move.you, move.seat.keys) == (1, 1, None)
