"""The game inside someone else's page."""

import re

import pytest
from playwright.sync_api import expect

from applejack import Game
from applejack.site.sentences import SENTENCES
from applejack.store import links
from applejack.store.links import Kind, Link
from e2e.driving import actions, against_computer, play_turn, press, store, wait_for_actions
from tests.ui.tab import Browser
from tools.browser import import_game, wait_until_ready

SOLO = Game.new(["Ada"], seed=1)
SANDBOX = 'sandbox="allow-scripts"'

REFUSE_STORAGE = """
if (window !== top) {
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
        const get = () => { throw new DOMException("Refused", "SecurityError"); };
        Object.defineProperty(window, name, { get, configurable: true });
    }
}"""
WATCH_STORAGE = """
window.touched = [];
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
    const real = window[name];
    Object.defineProperty(window, name, {
        get() { touched.push(name); return real; },
        configurable: true,
    });
}"""


def open_article(page, site, source, attributes="", *, host="localhost", above=0):
    """An article with a text field in focus. As localhost it is of another site than the game."""
    article = f"""<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
        <input autofocus><div style="height: {above}px"></div>
        <iframe src="{site.url}{source}" width="320" height="600" style="border: 0" {attributes}>
        </iframe><div style="height: 2000px"></div>"""
    site.publish({"index.html": article.encode()}, "blog/")
    page.goto(site.address.replace("127.0.0.1", host) + "blog/")
    return page.wait_for_selector("iframe").content_frame()


def press_play(frame):
    press(frame, "play")
    frame.wait_for_url(re.compile("embedded.html"))
    wait_until_ready(frame)


@pytest.mark.parametrize("attributes", ["", SANDBOX])
def test_the_plain_address_starts_at_once_and_leaves_the_article_alone(page, site, attributes):
    page.add_init_script(REFUSE_STORAGE)
    fragment = links.fragment(Link(Kind.DEAL, against_computer()))
    frame = open_article(page, site, f"#{fragment}", attributes, above=1500)
    wait_until_ready(frame)
    page.keyboard.type("still mine")
    expect(page.locator("input")).to_have_value("still mine")
    assert page.evaluate("scrollY") == 0
    assert frame.evaluate("[applejackShell.framed, applejackShell.embedded]") == [True, False]

    page.evaluate("scrollTo(0, 1450)")
    page.evaluate("new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    scrolled = page.evaluate("scrollY")
    for selector in "[data-tile]", '[data-seat="0"] [data-cell=c3]', "[data-do=pasture]":
        # With the bare mouse, because Playwright's own click may scroll.
        box = frame.locator(selector).first.bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    wait_for_actions(frame, 2)
    frame.wait_for_selector("[data-tile]")
    assert page.evaluate("scrollY") == scrolled
    frame.locator("#menu-button").dispatch_event("click")
    frame.locator("#menu [data-value=shelf]").dispatch_event("click")
    assert page.evaluate("history.length") == 2, "the blank page and the article"
    assert frame.evaluate("document.documentElement.scrollWidth") <= 320


@pytest.mark.parametrize("attributes", ["", SANDBOX])
def test_the_poster_is_light_and_loads_python_only_when_asked(page, site, attributes):
    source = f"embed.html#{links.fragment(Link(Kind.DEAL, SOLO, beat=94))}&lang=cs"
    frame = open_article(page, site, source, attributes)
    expect(frame.locator("#caption")).to_contain_text("94")
    assert frame.get_attribute("html", "lang") == "cs"
    page.wait_for_load_state("networkidle")
    assert sum(len(site.files[name]) for name in site.sent) <= 100_000
    expect(page.locator("input")).to_be_focused()

    history = page.evaluate("history.length")
    press_play(frame)
    assert frame.evaluate("applejackShell.embedded")
    assert frame.evaluate("applejackShell.home") == site.url
    first = SOLO.position.offer[0]
    expect(frame.locator(f'[data-tile="{first.id}"]')).to_be_visible()
    play_turn(frame, 0)
    assert page.evaluate("history.length") == history


def test_an_embedded_game_never_touches_the_readers_storage(page, site):
    reader = Browser()
    tab = reader.open()
    tab.press("quick-solo")
    tab.pasture()
    page.goto(site.url + "notices.txt")
    store(page, saved := reader.everything())

    page.add_init_script(WATCH_STORAGE)
    source = f"embed.html#{links.fragment(Link(Kind.DEAL, SOLO))}"
    frame = open_article(page, site, source, host="127.0.0.1")
    assert frame.evaluate("touched") == []
    press_play(frame)
    assert actions(frame) == 0
    play_turn(frame, 0)
    play_turn(frame, 1)
    assert frame.evaluate("touched") == []
    assert page.evaluate("({...localStorage})") == saved


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_poster_fits_small_frames_and_is_accessible(browser, site, axe, scheme):
    page = browser.new_page(color_scheme=scheme)
    poster = open_article(page, site, f"embed.html#{links.fragment(Link(Kind.REPLAY, SOLO))}")
    page.add_style_tag(content="iframe {position: fixed; inset: 0; width: 100%; height: 100%}")
    expect(poster.get_by_text(SENTENCES["replay"])).to_be_visible()
    assert poster.locator(".shell-art use").bounding_box()["width"] > 100
    for width, height in (320, 480), (640, 360), (1366, 768):
        page.set_viewport_size({"width": width, "height": height})
        expect(poster.get_by_role("button", name="Watch")).to_be_in_viewport(ratio=1)
        expect(poster.get_by_text("Uwe Rosenberg")).to_be_in_viewport(ratio=1)
        assert axe(poster) == []


@pytest.mark.parametrize("name", ["embed.html", "embedded.html"])
def test_an_embed_opened_as_a_page_gives_way_to_the_full_game(page, site, built, name):
    site.publish(built | {"index.html": b"<title>The full game</title>"})
    rest = f"?lang=cs#{links.fragment(Link(Kind.DEAL, SOLO))}"
    page.goto(site.url + name + rest, wait_until="commit")
    expect(page).to_have_url(site.url + rest)
    page.go_back()
    expect(page).to_have_url("about:blank")


def test_the_example_post_shows_several_games(page, site, axe):
    page.goto(site.url + "example.html")
    assert axe(page) == []
    frames = page.locator("iframe").element_handles()
    assert len(frames) == 4
    for part in page.locator("main > *").all():
        box = part.bounding_box()
        assert 2 * box["x"] + box["width"] == pytest.approx(page.viewport_size["width"], abs=1)
    for picture in page.locator("figure img").all():
        picture.scroll_into_view_if_needed()
        picture.evaluate("image => image.decode()")
    for element in frames:
        element.scroll_into_view_if_needed()
        expect(element.content_frame().locator("[data-do=play]")).to_be_visible()
    # Two run side by side. That each of the links opens is left to tests/tools/test_article.py.
    for element in frames[:2]:
        element.scroll_into_view_if_needed()
        frame = element.content_frame()
        press_play(frame)
        expect(frame.locator("[role=application] [data-cell]").first).to_be_visible()
        expect(frame.locator("[data-error]")).to_have_count(0)


def test_the_embed_dialogs_snippet_plays_in_a_sandbox_and_shows_what_it_cannot_copy(
    started, page, site
):
    author, game = started(), SOLO.play("draw")
    import_game(author, game)
    author.get_by_role("button", name="Menu").click()
    author.get_by_role("button", name="Share").click()
    author.get_by_role("button", name="Put it in a blog").click()
    author.get_by_role("radio", name="This position").check()
    address = author.get_by_role("textbox").input_value().split('"')[1]

    frame = open_article(page, site, address.removeprefix(author.url.partition("#")[0]), SANDBOX)
    press_play(frame)
    assert actions(frame) == 1
    frame.get_by_role("button", name="Menu").click()
    frame.get_by_role("button", name="Share", exact=True).click()
    frame.get_by_role("button", name="Save it as a file").click()
    expect(frame.get_by_role("textbox")).to_have_value(game.to_json() + "\n")
    frame.get_by_role("button", name="Close").click()
    frame.get_by_role("button", name="Open in a full tab").click()
    frame.get_by_role("button", name="Copy").click()
    expect(frame.get_by_role("dialog", name="Text to copy")).to_be_visible()
    reader, link = started(), frame.get_by_role("textbox").input_value()
    reader.goto(reader.url.partition("#")[0] + link.removeprefix(site.url))
    expect(reader.locator("html")).to_have_attribute("data-actions", "1")
