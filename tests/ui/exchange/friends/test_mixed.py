"""Groups in which some play by link, or on two devices, or come late."""

from tests.ui.exchange.friends.tables import ENDING, hosting, joined, opened_by, settle
from tests.ui.exchange.friends.test_friends_astray import leave_relays
from tests.ui.exchange.friends.test_groups import THREE, names
from tests.ui.people import Person


def three(network):
    ada = hosting(network, THREE)
    return ada, joined(network, ada, 1, "Bo"), joined(network, ada, 2, "Cy")


def second_device(network, tab):
    other = Person(network).open(tab.link("device"))
    other.press("join")
    settle(network, tab, other)
    return other


def rename(tab, name):
    tab.press("seats")
    tab.send("own-name", name)
    tab.press("rename")
    tab.send("close")


def test_two_devices_that_cannot_agree_do_not_flood_the_relay(network, pair):
    ada, bo = pair
    laptop = second_device(network, ada)
    ada.pasture()
    settle(network, ada, bo, laptop)
    leave_relays(bo)
    bo.send("close")
    bo.pasture()
    opened_by(ada, bo.send_move())
    network.frames.clear()
    network.run(600)
    assert sum(frame.startswith('["EVENT"') for frame in network.frames) < 30


def test_whoever_opens_an_old_invitation_gets_no_seat_in_the_rematch(network):
    ada = hosting(network, ENDING)
    link, bo = ada.invitation(1), joined(network, ada)
    for mover in ada, bo:
        mover.pasture()
        settle(network, ada, bo)
    bo.close()
    ada.press("rematch")
    late = Person(network).open(link)
    settle(network, ada)
    late.press("join")
    settle(network, ada, late)
    assert [game.you for game in late.saved] == [None]


def test_everybody_learns_who_needs_a_link(network):
    ada, bo, cy = three(network)
    leave_relays(ada)
    ada.send("close")
    ada.pasture()
    opened_by(bo, ada.send_move()).pasture()
    opened_by(cy, bo.send_move()).pasture()
    settle(network, bo, cy, seconds=10)
    assert opened_by(ada, cy.send_move()).may_move


def test_a_leaving_that_came_by_link_is_passed_on_to_the_relays(network):
    ada, bo, cy = three(network)
    ada.pasture()
    settle(network, ada, bo, cy)
    leave_relays(bo)
    bo.press("leave-seat")
    bo.press("confirm")
    opened_by(cy, bo.find(data_do="copy")[0]["data-value"])
    settle(network, cy, ada, seconds=8)
    cy.pasture()
    settle(network, ada, cy)
    assert (ada.may_move, "Bo left on turn 1" in ada.text) == (True, True)


def test_a_seat_that_is_played_by_link_is_kept_for_its_player(network):
    ada = hosting(network, THREE)
    invitation = ada.invitation(1)
    ada.pasture()
    bo = Person(network).open(ada.link("game"))
    bo.send("guest-name", "Bo")
    bo.press("join")
    bo.pasture()
    opened_by(ada, bo.send_move())
    settle(network, ada, seconds=6)
    cy = Person(network).open(invitation)
    cy.send("guest-name", "Cy")
    cy.press("join")
    settle(network, ada, cy)
    assert (cy.save.you, names(ada)) == (2, ["Ada", "Bo", "Cy"])
    opened_by(bo, invitation).press("join")
    settle(network, ada, bo, cy, seconds=8)
    assert (bo.save.you, bo.save.seat.online, cy.may_move) == (1, True, True)


def test_a_first_move_on_a_device_that_is_behind_does_not_undo_a_correction(network, pair):
    ada, bo = pair
    ada.pasture()
    laptop = second_device(network, bo)
    rename(bo, "Bob")
    laptop.pasture()
    settle(network, ada, bo, laptop, seconds=12)
    assert [names(tab)[1] for tab in (ada, bo, laptop)] == ["Bob"] * 3


def test_a_name_that_is_corrected_off_the_relays_travels_by_link(network, pair):
    ada, bo = pair
    ada.pasture()
    settle(network, ada, bo)
    leave_relays(bo)
    rename(bo, "Bob")
    bo.pasture()
    opened_by(ada, bo.send_move()).pasture()
    opened_by(bo, ada.send_move())
    assert names(ada)[1] == names(bo)[1] == "Bob"


def test_a_leaver_is_told_that_it_is_not_sent_and_the_last_one_puts_the_game_away(
    network, relay, pair
):
    relay.stop()
    for tab in pair:
        tab.press("leave-seat")
        tab.press("confirm")
        network.run(3)
        assert ("Not sent yet" in tab.text, "has put this game away" in tab.text) == (
            tab is pair[0],
            tab is pair[1],
        )
        relay.running = True
        settle(network, *pair, seconds=20)
