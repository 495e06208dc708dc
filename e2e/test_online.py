"""Games between separate profiles, through real relays on loopback."""

import json

import pytest
from playwright.sync_api import expect

from applejack import Game
from applejack.site import single_file, website
from e2e.driving import actions, export_game, play, play_turn, press, wait_for_actions
from tests.games import play_sensibly, seated
from tools.browser import (
    host_game,
    import_game,
    open_game,
    serve,
    wait_for_connection,
    wait_until_ready,
)
from tools.relay import LocalRelay

NAMES = ["Adalberta", "Bartholomew"]


class Device:
    """A profile of its own, and all that it has asked for and said."""

    def __init__(self, browser, address):
        self.page = page = browser.new_page(service_workers="block", reduced_motion="reduce")
        self.addresses, self.sent, self.received = [], [], []
        page.on("request", lambda request: self.addresses.append(request.url))
        page.on("websocket", self._watch)
        open_game(page, address)

    def _watch(self, socket):
        self.addresses.append(socket.url)
        socket.on("framesent", lambda frame: self.sent.append(json.loads(frame)))
        socket.on("framereceived", lambda frame: self.received.append(json.loads(frame)))

    def has_reached_out(self):
        return any(url.startswith("ws") or "/extras-" in url for url in self.addresses)

    def answers(self):
        return [frame[2] for frame in self.received if frame[0] == "OK"]


def totals(page):
    return [int(page.get_attribute(f'[data-seat="{n}"][data-total]', "data-total")) for n in (0, 1)]


def test_a_whole_game_outlasts_its_relays_and_leads_to_a_rematch(browser):
    game = Game.new(NAMES, seed=1)
    whole = play_sensibly(game)
    with (
        LocalRelay() as one,
        LocalRelay() as two,
        serve(website.build([one.address, two.address])) as site,
    ):
        host = Device(browser, site.url)
        import_game(host.page, game)
        assert not host.has_reached_out()
        guest = Device(browser, host_game(host.page))
        expect(guest.page.locator("[data-do=join]")).to_be_visible()
        assert host.has_reached_out() and not guest.has_reached_out()
        press(guest.page, "join")
        pages = [host.page, guest.page]

        def play_until(count):
            nonlocal game
            for action in whole.record.actions[len(game.steps) : count]:
                seat = game.position.seat
                wait_for_actions(pages[seat], len(game.steps))
                expect(pages[1 - seat].locator("[data-tile]")).to_have_count(0)
                game = play(pages[seat], game, action)

        play_until(6)
        one.kill()
        play_until(10)
        one.start()
        two.kill()
        play_until(14)

        mover = pages[game.position.seat]
        wait_for_actions(mover, 14)
        one.kill()
        for page in pages:
            wait_for_connection(page, "down")
        play_until(15)
        mover.reload()
        wait_until_ready(mover)
        assert sorted(map(actions, pages)) == [14, 15]
        one.start()
        two.start()
        play_until(None)
        assert list(map(totals, pages)) == [[score.total for score in whole.position.scores]] * 2

        press(host.page, "rematch")
        press(guest.page, "rematch")
        play_turn(guest.page, 0)
        expect(host.page.locator("html")).to_have_attribute("data-actions", "1")
        expect(host.page.locator("[data-tile]").first).to_be_visible()

    traffic = json.dumps([[device.sent, device.received] for device in (host, guest)])
    assert traffic.count('"EVENT"') > len(whole.steps)
    assert not [name for name in NAMES if name in traffic]


def test_people_who_take_turns_to_be_there_play_on_through_a_relay_that_limits_them(browser):
    game = seated(Game.new([NAMES[0], "Bot", NAMES[1]], seed=2), None, "easy", None)
    with LocalRelay(events_a_minute=20) as relay, serve(website.build([relay.address])) as site:
        host = Device(browser, site.url)
        import_game(host.page, game)
        invitation = host_game(host.page, seat=2)
        play_turn(host.page, 0)
        leave_once_sent(host.page, 2)

        guest = Device(browser, invitation)
        press(guest.page, "join")
        play_turn(guest.page, 0, seat=2)
        leave_once_sent(guest.page, 3)

        open_game(host.page, site.url)
        play_turn(host.page, 1)
        leave_once_sent(host.page, 5)

        open_game(guest.page, site.url)
        play_turn(guest.page, 1, seat=2)
        open_game(host.page, site.url)
        for turn in range(2, 19):
            play_turn(host.page, turn)
            play_turn(guest.page, turn, seat=2)
        assert totals(host.page) == totals(guest.page)
        assert export_game(host.page).record == export_game(guest.page).record
        assert False in host.answers(), "The relay never limited anyone."


def test_the_single_file_can_host(browser, tmp_path):
    file = tmp_path / "applejack.html"
    with LocalRelay() as relay:
        file.write_bytes(single_file.build([relay.address]))
        host = Device(browser, file.as_uri())
        import_game(host.page, Game.new(NAMES, seed=1))
        assert host_game(host.page).startswith(file.as_uri())
        wait_for_connection(host.page)
        play_turn(host.page, 0)
        leave_once_sent(host.page, 1)
        assert True in host.answers()
