"""The start screen that the build drew, and how Python takes over from it."""

import json
import re
from math import dist

import pytest
from playwright.sync_api import expect

from applejack import Game
from applejack.store import links
from applejack.store.links import Kind, Link
from applejack.store.saves.origin import Own
from applejack.store.saves.save import Save
from e2e.driving import press
from e2e.looking import PHONE, hold_back_python
from tests.games import play_sensibly, seated
from tools.browser import SUB_PATH, wait_until_ready

LAYOUT = """() => [...document.querySelectorAll("#app :not(dialog *, footer *)")].map((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const { color, backgroundColor, fill } = getComputedStyle(element);
  return [element.localName, x, y, width, height, color, backgroundColor, fill];
}).filter(([name, x, y, width]) => width)"""
FRUIT = """(svg) => [...svg.querySelectorAll("[href^='#apple-'], [href='#blossom']")]
.map((piece) => {
  const { e, f } = svg.getScreenCTM().inverse().multiply(piece.getScreenCTM());
  return [piece.getAttribute("href"), e, f];
})"""


class Visit:
    """A page whose Python arrives only when the test says so."""

    def __init__(self, browser, site, **options):
        self.page = browser.new_page(service_workers="block", viewport=PHONE, **options)
        self.site, self.held = site, []
        self.page.route("**/*.wasm", lambda route: self.held.append(route))

    def open(self, address=""):
        self.page.goto(self.site.url + "notices.txt")
        self.held.clear()
        self.page.goto(self.site.url + address, wait_until="domcontentloaded")
        return self.page

    def let_python_in(self, frame=None):
        frame = frame or self.page
        assert frame.get_attribute("html", "data-state") == "loading"
        while not self.held:
            self.page.wait_for_timeout(20)
        self.held.pop().continue_()
        wait_until_ready(frame)


def saved_games(page):
    return [key for key in page.evaluate("Object.keys(localStorage)") if ":game:" in key]


def layout(page):
    page.evaluate("document.fonts.ready.then(() => {})")
    return page.evaluate(LAYOUT)


def test_the_first_100_kb_draw_the_very_screen_that_python_does_and_take_taps(browser, site, built):
    first = built["index.html"][:100_000].partition(b"takes taps from here on")[0]
    site.files = {**site.files, f"{SUB_PATH}first.html": first}
    visit = Visit(browser, site, locale="cs", color_scheme="dark")
    page = visit.open("first.html")
    early = layout(page)
    press(page, "quick-solo")
    expect(page.locator("[data-do=quick-solo]")).to_have_attribute("aria-busy", "true")

    visit.open()
    page.focus("[data-value=daily]")
    visit.let_python_in()
    assert len(early) > 100
    assert layout(page) == early
    expect(page.locator("[data-value=daily]")).to_be_focused()
    page.evaluate("document.dispatchEvent(new Event('applejack:offline'))")
    expect(page.locator(".home")).to_contain_text("offline")
    assert layout(page) == early


def test_the_last_early_tap_shows_progress_and_is_carried_out_once(browser, site, axe):
    visit = Visit(browser, site)
    page = visit.open()
    assert axe(page) == []
    page.click("[data-value=more]")
    page.dblclick("[data-do=quick-solo]")
    expect(page.get_by_role("status")).to_have_css("opacity", "1")
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    assert axe(page) == []
    page.evaluate(
        "window.impatient = new MouseEvent('click', {bubbles: true}); impatient.timeStamp"
    )
    # As if that click had waited for the thread, and then met a button of the table.
    page.evaluate("""new MutationObserver(() => queueMicrotask(() => {
      document.querySelector("[data-do=draw]").dispatchEvent(impatient);
    })).observe(document.documentElement, {attributeFilter: ["data-state"]})""")
    visit.let_python_in()
    expect(page.locator("[data-tile]").first).to_be_visible()
    assert (len(saved_games(page)), page.get_attribute("html", "data-actions")) == (1, "0")
    page.go_back()
    expect(page.get_by_role("button", name="Continue")).to_be_visible()


@pytest.mark.parametrize("tap", [None, "quick-solo"])
def test_open_rules_stay_where_they_are_and_back_closes_them(browser, site, axe, tap):
    visit = Visit(browser, site)
    page = visit.open("" if tap else "#go=rules")
    if tap:
        press(page, tap)
        press(page, "rules")
    assert axe(page) == []
    body = page.locator("#dialog-body")
    body.evaluate("body => body.scrollTop = 400")
    visit.let_python_in()
    expect(body).to_be_focused()
    assert body.evaluate("body => body.scrollTop") == 400
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    if tap:
        expect(page.locator("[data-tile]").first).to_be_visible()
        page.go_back()
    expect(page.locator("[data-do=quick-solo]")).to_be_visible()
    page.go_back()
    assert page.url.endswith("notices.txt")


def test_back_closes_the_rules_and_leaves_the_site_before_python(browser, site):
    visit = Visit(browser, site)
    page = visit.open("#go=rules")
    expect(page.get_by_role("dialog", name="Rules")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "tutorial")
    press(page, "rules")
    page.keyboard.press("Escape")
    page.evaluate("history.back()")
    page.wait_for_url(re.compile("notices.txt"))


def test_rules_that_a_link_opened_and_the_reader_closed_stay_closed(browser, site):
    visit = Visit(browser, site)
    page = visit.open("#go=rules")
    press(page, "close")
    visit.let_python_in()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.wait_for_function("history.state.endsWith(':0') && !location.hash")


def test_a_link_that_is_followed_meanwhile_wins_over_an_earlier_tap(browser, site):
    visit = Visit(browser, site)
    page = visit.open()
    press(page, "quick-solo")
    game = Game.new(["Ada"], seed=1).play("draw")
    page.evaluate("link => location.hash = link", links.fragment(Link(Kind.POSITION, game)))
    expect(page.locator("[data-do=quick-solo]")).to_have_count(0)
    press(page, "rules")
    visit.let_python_in()
    expect(page.get_by_role("dialog", name="Rules")).to_be_visible()
    assert (saved_games(page), page.get_attribute("html", "data-actions")) == ([], "1")


def test_only_someone_whom_python_will_greet_as_a_newcomer_is_shown_the_start_screen(browser, site):
    def visit_with(*screens, draft=None):
        stored = json.dumps({"screens": [[name, None] for name in screens], "draft": draft})
        return f"sessionStorage['applejack:visit:v'] = '{stored}'; history.replaceState('v:0', '')"

    newcomer = {
        "": True,
        "localStorage['applejack:settings'] = '{}'; localStorage.another = 1": True,
        "location.hash = 'go=home&lang=cs'": True,
        visit_with("home"): True,
        visit_with("home", "setup"): False,
        visit_with("home", draft=["id", "text"]): False,
        "location.hash = 'go=daily'": False,
        "localStorage['applejack:open'] = 'a'": False,
        "localStorage['applejack:game:a'] = '{}'": False,
        "localStorage['applejack:daily:2026-12-25'] = '{}'": False,
    }
    visit = Visit(browser, site)
    hold_back_python(visit.page, "**/*.{mjs,js,gzip,whl}")
    page, shown = visit.open(), {}
    for past in newcomer:
        page.evaluate(
            "localStorage.clear(); sessionStorage.clear(); history.replaceState(null, '', './')"
        )
        page.evaluate(f"() => {{ {past} }}")
        page.reload(wait_until="domcontentloaded")
        shown[past] = page.locator("[data-do=quick-solo]").is_visible()
        expect(page.locator("#shell")).to_be_visible(visible=not shown[past])
    assert shown == newcomer


def test_a_frame_has_its_notice_from_the_first_and_adds_no_history(browser, site):
    article = b'<iframe src="embedded.html" width="340" height="600" sandbox="allow-scripts">'
    site.files = {**site.files, f"{SUB_PATH}article.html": article + b"</iframe>"}
    visit = Visit(browser, site)
    page = visit.open("article.html")
    frame, entries = (
        page.wait_for_selector("iframe").content_frame(),
        page.evaluate("history.length"),
    )
    frame.evaluate("location.replace('#go=rules')")
    press(frame, "close")
    early = layout(frame)
    visit.let_python_in(frame)
    assert (layout(frame), page.evaluate("history.length")) == (early, entries)


def test_a_returning_player_sees_their_own_orchard_at_once(browser, site, axe):
    game = play_sensibly(seated(Game.new(["", "Bo"], seed=3, side_b=True), "hard", None), 14)
    save = Save.new(game, Own())
    visit = Visit(browser, site)
    page = visit.open()
    stored = {"applejack:open": save.id, f"applejack:game:{save.id}": save.to_text()}
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    visit.open()
    picture = page.locator("[data-orchard='1']")
    expect(picture).to_be_in_viewport(ratio=1)
    assert axe(page) == []
    early = picture.evaluate(FRUIT)
    visit.let_python_in()
    drawn = page.locator("#trees-1 > svg").evaluate(FRUIT)
    assert len(early) == len(drawn) > 10
    for name, x, y in early:
        assert any(name == n and dist((x, y), point) < 1 for n, *point in drawn)

    visit.open("#" + links.fragment(Link(Kind.POSITION, game.rewound(2))))
    expect(page.locator("#shell h1")).to_be_visible()
    expect(page.locator("[data-orchard]")).to_have_count(0)
