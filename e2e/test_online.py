"""Games between separate profiles, through real relays on loopback."""

import json

from playwright.sync_api import expect

from applejack import Game, Pasture
from applejack.engine.hexes import CELLS
from applejack.site import single_file, website
from e2e.driving import export_game, press, wait_for_actions
from e2e.looking import PHONE
from tests.games import seated
from tools.browser import (
    host_game,
    import_game,
    open_game,
    serve,
    wait_for_connection,
    wait_until_ready,
)
from tools.relay import LocalRelay, SecondRelay

NAMES = ["Adalberta", "Bartholomew"]
LATE_ROUND = 9

_NO_PAUSES = """if (location.host) localStorage["applejack:settings"] ??= '{"pace": "instant"}'"""
_TURN = """(cell) => {
  for (const part of ["[data-tile]", cell]) document.querySelector(part).click();
  const plant = document.querySelector("[data-do=plant]:not([aria-disabled])");
  (plant ?? document.querySelector("[data-do=pasture]")).click();
}"""
_ARTICLE = """<!doctype html><link rel="icon" href="data:,">
  <iframe src="{}" width="360" height="640" sandbox="allow-scripts"></iframe>"""
_SHARE_SHEET = """
  Object.assign(window, {shared: [], copied: []});
  navigator.share = async (data) => { shared.push(data); throw new DOMException("", failure); };
  navigator.clipboard.writeText = async (text) => copied.push(text);"""


class Device:
    """A profile of its own, and all that it has asked for and said."""

    def __init__(self, browser, address):
        self.page = page = browser.new_page(
            service_workers="block", reduced_motion="reduce", viewport=PHONE
        )
        page.add_init_script(_NO_PAUSES)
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


def take_turn(page, number, seat):
    """All in one call, since a whole game by mouse would take a minute."""
    page.wait_for_selector("[data-tile]")
    page.evaluate(_TURN, f'[data-seat="{seat}"] [data-cell={CELLS[number]}]')


def pastured(game, rounds):
    """With the cells filled in the order that `take_turn` goes on in."""
    for cell in CELLS[:rounds]:
        for _seat in game.record.players:
            game = game.play(Pasture(game.position.choices[0].id, cell))
    return game


def leave_once_sent(page, count):
    wait_for_actions(page, count)
    page.get_by_text("Your move has been sent").wait_for()
    page.goto("about:blank")


def totals(page):
    return [int(page.get_attribute(f'[data-seat="{n}"][data-total]', "data-total")) for n in (0, 1)]


def test_a_whole_game_outlasts_its_relays_and_leads_to_a_rematch(browser):
    with (
        LocalRelay() as one,
        LocalRelay() as two,
        serve(website.build([one.address, two.address])) as site,
    ):
        host = Device(browser, site.url)
        import_game(host.page, Game.new(NAMES, seed=1))
        assert not host.has_reached_out()
        guest = Device(browser, host_game(host.page))
        expect(guest.page.locator("[data-do=join]")).to_be_visible()
        assert host.has_reached_out() and not guest.has_reached_out()
        press(guest.page, "join")
        pages = [host.page, guest.page]

        def play(first, until):
            for turn in range(first, until):
                take_turn(pages[turn % 2], turn // 2, seat=turn % 2)

        play(0, 6)
        one.kill()
        play(6, 10)
        one.start()
        two.kill()
        play(10, 14)

        wait_for_actions(host.page, 14)
        one.kill()
        for page in pages:
            wait_for_connection(page, "down")
        play(14, 15)
        host.page.reload()
        one.start()
        two.start()
        wait_until_ready(host.page)
        play(15, 38)
        seen = list(map(totals, pages))
        assert seen == [[score.total for score in export_game(host.page).position.scores]] * 2

        for page in pages:
            press(page, "rematch")
        take_turn(guest.page, 0, seat=0)
        expect(host.page.locator("html")).to_have_attribute("data-actions", "1")
        expect(host.page.locator("[data-tile]").first).to_be_visible()
        expect(guest.page.locator("[data-tile]")).to_have_count(0)

    traffic = json.dumps([[device.sent, device.received] for device in (host, guest)])
    assert traffic.count('"EVENT"') > 38
    assert not [name for name in NAMES if name in traffic]


def test_people_who_are_there_at_different_times_play_through_a_relay_that_limits_them(browser):
    game = seated(Game.new([NAMES[0], "Bot", NAMES[1]], seed=2), None, "easy", None)
    game, late = pastured(game, LATE_ROUND), 3 * LATE_ROUND
    with LocalRelay(events_a_minute=12) as relay, serve(website.build([relay.address])) as site:
        host = Device(browser, site.url)
        import_game(host.page, game)
        invitation = host_game(host.page, seat=2)
        take_turn(host.page, LATE_ROUND, seat=0)
        leave_once_sent(host.page, late + 2)

        guest = Device(browser, invitation)
        press(guest.page, "join")
        take_turn(guest.page, LATE_ROUND, seat=2)
        leave_once_sent(guest.page, late + 3)

        open_game(host.page, site.url)
        take_turn(host.page, LATE_ROUND + 1, seat=0)
        open_game(guest.page, site.url)
        take_turn(guest.page, LATE_ROUND + 1, seat=2)
        limited = False
        for turn in range(LATE_ROUND + 2, len(CELLS)):
            take_turn(host.page, turn, seat=0)
            take_turn(guest.page, turn, seat=2)
            # Each refusal costs seconds of waiting, so after the first the limit is lifted.
            if not limited and (limited := False in host.answers() + guest.answers()):
                relay.kill()
                relay.events_a_minute = 1000
                relay.start()
        assert limited
        assert totals(host.page) == totals(guest.page)
        assert export_game(host.page).record.actions == export_game(guest.page).record.actions


def test_the_single_file_can_host(browser, tmp_path):
    file = tmp_path / "applejack.html"
    with LocalRelay() as relay:
        file.write_bytes(single_file.build([relay.address]))
        host = Device(browser, file.as_uri())
        import_game(host.page, Game.new(NAMES, seed=1))
        host_game(host.page)
        take_turn(host.page, 0, seat=0)
        leave_once_sent(host.page, 1)
        assert True in host.answers()


def test_a_sandboxed_frame_hosts_at_the_second_try_and_offers_a_code_and_the_sheet(page, site):
    page.add_init_script(_SHARE_SHEET)
    site.publish({"index.html": _ARTICLE.format(site.url).encode()}, "blog/")
    page.goto(f"{site.address}blog/")
    frame = page.wait_for_selector("iframe").content_frame()
    wait_until_ready(frame)
    import_game(frame, Game.new(NAMES, seed=1))
    site.break_off = "nostr.js"
    frame.locator("[data-do=host]").dispatch_event("click")
    expect(frame.locator("[data-error]")).to_contain_text("could not be loaded")
    site.break_off = None
    invitation = host_game(frame)

    frame.click('[data-invite="1"]')
    press(frame, "show-qr")
    # The corner of a QR code, with no border of its own, is a row of seven dark squares.
    assert frame.get_attribute(".qr-code path", "d").startswith("M0 0h7v1")
    frame.evaluate("failure = 'AbortError'")
    press(frame, "share-sheet")
    frame.wait_for_function("shared.length")
    assert frame.evaluate("[shared, copied]") == [[{"url": invitation}], []]
    frame.evaluate("failure = 'NotAllowedError'")
    press(frame, "share-sheet")
    frame.wait_for_function("copied.length")
    assert frame.evaluate("copied") == [invitation]


def test_a_group_shares_one_link_and_outlives_a_leaver_on_the_second_relay(browser):
    game = pastured(Game.new([NAMES[0], "", ""], seed=3), rounds=15)
    with SecondRelay() as relay, serve(website.build([relay.address])) as site:
        host = Device(browser, site.url)
        import_game(host.page, game)
        invitation = host_game(host.page)
        guests = [Device(browser, invitation).page for _friend in range(2)]
        for page, name in zip(guests, ("Bo", "Cy"), strict=True):
            page.get_by_label("Your name").fill(name)
        for page in guests:
            press(page, "join")
        expect(host.page.locator("[data-invite]")).to_have_count(0)
        if "Cy" in host.page.text_content("#player-1"):
            guests.reverse()
        stayer, leaver = guests
        for seat, page in enumerate([host.page, *guests]):
            take_turn(page, 15, seat)
        leaver.locator("[data-do=leave-seat]").dispatch_event("click")
        press(leaver, "confirm")
        for turn in range(16, len(CELLS)):
            take_turn(host.page, turn, seat=0)
            take_turn(stayer, turn, seat=1)
        assert totals(host.page) == totals(stayer) == totals(leaver)
        expect(host.page.locator(".verdict")).to_contain_text("a computer took over")
