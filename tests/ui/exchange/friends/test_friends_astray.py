"""Playing a friend, when things are done late, twice or out of order."""

from datetime import timedelta

import pytest

from tests.games import play_sensibly
from tests.ui.exchange.friends.tables import ENDING, GAME, hosting, joined, opened_by, settle
from tests.ui.people import Person


def played(network, game=GAME, turns=0):
    host = hosting(network, game)
    guest = joined(network, host)
    for mover in (host, guest)[:turns]:
        mover.pasture()
        settle(network, host, guest)
    return host, guest


def leave_relays(tab):
    tab.press("seats")
    tab.press("leave-relays")
    return tab.find(data_do="copy")[0]["data-value"]


@pytest.mark.parametrize("copy", ["record", "device", "replay"])
def test_a_copy_of_ones_own_move_does_not_count_as_sending_it(network, copy):
    host, _guest = played(network)
    next(iter(network.relays.values())).refusal = "blocked"
    host.pasture()
    if copy == "record":
        host.receive(host.game)
    else:
        opened_by(host, host.link(copy))
    host.send("go", "table")
    network.run(3)
    assert ("Not sent yet" in host.text, len(host.saved)) == (True, 1)


@pytest.mark.parametrize("moves_first", [False, True])
def test_the_link_of_someone_who_leaves_the_relays_is_answered_by_link(network, moves_first):
    host, guest = played(network, turns=1)
    link = leave_relays(host)
    if not moves_first:
        opened_by(guest, link)
    guest.pasture()
    settle(network, host, guest)
    if moves_first:
        opened_by(guest, link)
    assert opened_by(host, guest.send_move()).may_move


def test_a_link_made_on_ones_own_turn_does_not_say_that_the_friend_plays(network):
    host, _guest = played(network, turns=2)
    leave_relays(host)
    assert ("still your turn" in host.text, "Bo opens this" in host.text) == (True, False)


def test_a_record_from_before_the_guest_had_a_name_is_the_same_game(network):
    host = hosting(network)
    host.pasture()
    record = host.game
    joined(network, host)
    host.receive(record)
    other = Person(network).open()
    other.receive(record)
    other.receive(host.backup(), "restore")
    for tab in (host, other):
        assert [(game.seat.number, game.players[1].name) for game in tab.saved] == [(0, "Bo")]


def test_a_rematch_asked_for_weeks_later_is_heard_of(network):
    host, guest = played(network, ENDING, turns=2)
    host.model.host.storage.now += timedelta(days=20)
    host.send("rematch")
    settle(network, host, guest)
    assert "Go to the rematch" in guest.text


def test_a_rematch_off_the_relays_is_offered_for_sending(network):
    host, guest = played(network, ENDING, turns=2)
    leave_relays(host)
    host.send("close")
    host.press("rematch")
    opened_by(guest, host.send_move())
    guest.pasture()
    assert opened_by(host, guest.send_move()).may_move


def test_a_finished_game_and_its_rematch_have_invitations(network):
    host = hosting(network, play_sensibly(GAME))
    host.press("invite")
    host.send("close")
    host.press("rematch")
    guest = joined(network, host, seat=0)
    assert (guest.may_move, guest.game) == (True, host.game)


def test_an_invitation_left_open_in_another_tab_renames_nobody(network):
    host, browser = hosting(network), Person(network)
    first, second = (browser.open(host.invitation(1)) for _tab in range(2))
    first.send("guest-name", "Bo")
    first.press("join")
    settle(network, host, first)
    second.press("join")
    assert second.game.record.players[1].name == "Bo"


def test_deleting_a_game_says_that_the_others_will_wait(network):
    host, _guest = played(network)
    host.send("go", "shelf")
    host.press("delete")
    assert "go on waiting for you" in host.text


def test_a_screen_reader_hears_whom_the_game_waits_for(network):
    host, _guest = played(network, turns=1)
    assert host.spoken[-1].endswith("Waiting for Bo.")


def test_the_menu_says_which_seat_a_host_takes(network):
    tab = Person(network).open()
    tab.receive(GAME)
    assert "will play only the seat of Ada, with no hints or undo" in tab.text
    tab.press("host")
    assert "Play this game online" not in tab.text


def test_coming_back_from_new_game_leaves_a_table_that_can_begin(network):
    host = Person(network).open("#go=friend")
    for message in [("set-up", ""), ("computer", "0:easy"), ("players", 1)]:
        host.send(*message)
    host.travel(-1)
    host.press("invite-friends")
    assert [player.computer for player in host.game.record.players] == [None, None]
