"""A real group: one link in a chat, and people who wander off."""

from datetime import timedelta

import pytest

from applejack import Game
from tests.games import seated
from tests.ui.exchange.friends.tables import ENDING, hosting, joined, opened_by, settle
from tests.ui.people import Person

THREE = Game.new(["Ada", "", ""], seed=1)


def names(tab):
    return [player.name for player in tab.game.record.players]


def test_one_link_seats_everybody_and_whoever_comes_too_late_can_watch(network):
    host = hosting(network, THREE)
    (link,) = {host.invitation(seat) for seat in (1, 2)}
    tabs = [Person(network).open(link) for _friend in range(3)]
    for tab, name in zip(tabs, ("Bo", "Cy", "Di"), strict=True):
        tab.send("guest-name", name)
        tab.press("join")
        assert ("Finding you a free seat" in tab.text, tab.may_move) == (True, False)
        settle(network, host, *tabs[: tabs.index(tab) + 1])
    *_seated, late = tabs
    assert ([tab.save.you for tab in tabs], names(host)) == ([1, 2, None], ["Ada", "Bo", "Cy"])
    assert "The table was full, so you are watching." in late.text
    assert not host.find(data_invite=...) + late.find(data_do="leave-seat")
    host.pasture()
    settle(network, host, *tabs)
    assert (late.game, late.may_move, late.title) == (host.game, False, "Applejack")
    assert [opened_by(tab, link).save.you for tab in (host, *tabs)] == [0, 1, 2, None]


def test_ones_second_device_has_its_own_link_which_says_whose_seat_it_is(network):
    host = hosting(network)
    invitation, guest = host.invitation(1), joined(network, host)
    guest.send("share", "device")
    link = guest.find(data_do="show-qr")[0]["data-value"]
    second = Person(network).open(invitation)
    second.press("join")
    settle(network, second)
    opened_by(second, link)
    assert ("This is the seat of Bo" in second.text, "invited" in second.text) == (True, False)
    second.press("join")
    host.pasture()
    settle(network, host, guest, second)
    second.pasture()
    settle(network, host, guest, second)
    assert (host.game.position.turn, guest.game, len(second.saved)) == (2, host.game, 1)


def test_people_see_who_has_joined_correct_their_name_and_greet(network):
    host = hosting(network, THREE)
    guest = joined(network, host, name="Bp")
    guest.press("seats")
    said = "".join(guest.texts_in("dialog"))
    assert "Ada Has joinedBp On this devicePlayer 3 Has yet to join" in said
    guest.send("own-name", "<b>Bo")
    guest.press("rename")
    guest.press("greet", "hello")
    settle(network, host, guest)
    assert (names(host)[1], host.spoken[-1]) == ("<b>Bo", "<b>Bo: Hello!")
    assert "<b>Bo: Hello!" in host.texts_in("coach")


@pytest.mark.parametrize("stays", [False, True])
def test_any_device_plays_the_computer_and_all_agree(network, stays):
    host = hosting(network, seated(THREE, None, "easy", None))
    guest = joined(network, host, seat=2)
    host.pasture()
    network.run(1)
    assert guest.title.startswith("(1)")
    if stays:
        host.wait()
    else:
        host.close()
    guest.wait()
    network.run(3)
    host = host if stays else host.model.host.storage.open()
    settle(network, host, guest)
    assert (host.game, guest.may_move, guest.model.notice) == (guest.game, True, None)


def test_a_seat_is_given_to_a_computer_and_the_result_says_so(network):
    host = hosting(network, ENDING)
    guest = joined(network, host)
    guest.press("leave-seat")
    guest.press("confirm")
    settle(network, host, guest)
    assert "You gave your seat to a computer on turn 19." in guest.text
    assert not guest.find(data_do="leave-seat")
    host.pasture()
    for _twice in range(2):
        settle(network, host, guest)
    assert (host.game.position.over, guest.game) == (True, host.game)
    assert "Bo left on turn 19, and a computer took over." in host.texts_in("screen")
    assert [len(tab.statistics().finishes) for tab in (host, guest)] == [1, 0]
    assert not host.find(data_do="rematch")


def after_days_of_silence(network, host, guest, days):
    host.pasture()
    settle(network, host)
    guest.close()
    host.model.host.storage.now += timedelta(days=days, hours=1)
    host.send("new-day")


def test_two_days_of_silence_or_a_dead_line_change_nothing(network, relay, pair):
    after_days_of_silence(network, *pair, days=2)
    assert not pair[0].find(data_do="silence")
    relay.stop()
    pair[0].model.host.storage.now += timedelta(days=5)
    network.run(3)
    assert not pair[0].find(data_do="silence")


@pytest.mark.parametrize(
    ("choice", "told", "plays_on"),
    [
        ("stand-in", "You were away, so Ada gave your seat to a computer on turn 1.", True),
        ("put-away", "Ada has put this game away unfinished.", False),
    ],
)
def test_after_three_days_the_others_need_not_wait(network, pair, choice, told, plays_on):
    host, guest = pair
    after_days_of_silence(network, host, guest, days=3)
    assert "Nothing from Bo for 3 days." in host.text
    host.press("silence")
    host.press(choice)
    settle(network, host)
    back = guest.model.host.storage.open()
    settle(network, host, back)
    assert (told in back.text, back.may_move, back.title) == (True, False, "Applejack")
    assert (host.may_move, back.game) == (plays_on, host.game)


def test_leaving_a_game_by_link_travels_in_the_link(network):
    host = Person(network, relays=False).open("#go=friend")
    host.send("starter", "first")
    host.press("invite-friends")
    host.pasture()
    guest = Person(network, relays=False).open(host.send_move())
    guest.press("join")
    guest.press("leave-seat")
    guest.press("confirm")
    opened_by(host, guest.find(data_do="copy")[0]["data-value"]).wait()
    assert (host.game.position.turn, host.may_move) == (2, True)


def test_while_it_is_only_connecting_the_page_says_that(network, relay, pair):
    network.delay = 5
    guest = pair[1].reloaded()
    assert ("Connecting…" in guest.text, "No relay" in guest.text) == (True, False)


def test_a_fallback_link_is_not_called_sent_and_leaves_no_move_unsent_later(network, relay, pair):
    host, guest = pair
    relay.stop()
    host.pasture()
    network.run(3)
    link = host.send_move()
    assert "Not sent yet" in host.text
    relay.running = True
    settle(network, host, guest, seconds=30)
    assert "Your move has been sent" in host.text
    opened_by(guest, link).pasture()
    settle(network, host, guest)
    assert ("Your move has been sent" in guest.text, host.may_move) == (True, True)


def test_a_rematch_by_link_has_todays_date_and_the_end_has_a_greeting(network, relay, finished):
    host, guest = finished
    host.press("greet", "good-game")
    settle(network, host, guest)
    assert "Ada: Good game!" in guest.texts_in("screen")
    relay.stop()
    guest.press("rematch")
    guest.send("send-move")
    opened_by(host, guest.find(data_do="copy")[0]["data-value"])
    assert all(abs(game.updated - host.model.now) < 1000 for game in host.saved)
