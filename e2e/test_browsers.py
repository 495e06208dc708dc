"""What browsers do to a page: they are old, they darken it, and they print it."""

import re

import pytest
from playwright.sync_api import expect

from applejack import Game
from applejack.engine.box import VARIETIES
from applejack.site import catalogues
from e2e.looking import hold_back_python
from tests.games import play_sensibly
from tools.browser import SUB_PATH, import_game

SAID = catalogues.page_sentences(catalogues.compile_all())
PAPER = {"light": "rgb(249, 239, 215)", "dark": "rgb(30, 25, 19)"}
WITHOUT = """{
  const supports = CSS.supports;
  CSS.supports = (query) => supports(query.replace("%s", "unknown"));
}"""
CUT_OFF = """(element) => {
  const cutting = [];
  for (; element; element = element.parentElement) {
    const scrolls = element.scrollHeight > element.clientHeight;
    const {overflowY, position} = getComputedStyle(element);
    if (position === "fixed" || (scrolls && overflowY !== "visible")) cutting.push(element.tagName);
  }
  return cutting;
}"""


@pytest.mark.parametrize(
    ("address", "lack"),
    [
        ("", "delete window.DecompressionStream"),
        ("#go=rules", WITHOUT % "animation-composition"),
        ("embed.html", WITHOUT % "has"),
    ],
    ids=["Safari 16.3", "Chrome 111", "Firefox 120"],
)
def test_an_old_browser_is_refused_before_it_fetches_the_runtime(browser, site, axe, address, lack):
    page = browser.new_page(locale="cs")
    page.add_init_script(lack)
    page.goto(site.url + address)
    expect(page.locator("html[data-state=error] [data-error]")).to_be_in_viewport()
    assert page.inner_text("body").split() == ["Applejack", *SAID["cs"]["unsupported"].split()]
    assert not [name for name in site.sent if not name.endswith((".html", ".woff2", ".svg"))]
    assert axe(page) == []


@pytest.mark.parametrize(("locale", "language"), [("cs-CZ", "cs"), ("de-AT", "de"), ("fr", "en")])
def test_so_is_one_that_cannot_parse_the_scripts(browser, site, built, faults, locale, language):
    site.files = {**site.files, f"{SUB_PATH}index.html": built["index.html"].replace(b"=>", b"=<")}
    page = browser.new_page(locale=locale)
    page.add_init_script("delete window.DecompressionStream")
    page.goto(site.url)
    expect(page.locator("[data-error]")).to_have_text(SAID[language]["unsupported"])
    assert page.get_attribute("html", "lang") == language
    assert faults
    faults.clear()


def poster(page, site):
    """The lightest page that has the theme. It stays only in a frame."""
    post = f'<iframe src="{site.url}embed.html" width="600" height="500"></iframe>'
    site.publish({"post.html": post.encode()}, "blog/")
    page.goto(f"{site.address}blog/post.html")
    return page.frames[1]


@pytest.mark.parametrize("system", PAPER)
def test_the_chosen_theme_outranks_the_systems(page, site, system):
    page.emulate_media(color_scheme=system)
    frame = poster(page, site)
    for theme, shown in {"auto": system, "light": "light", "dark": "dark"}.items():
        frame.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        expect(frame.locator("body")).to_have_css("background-color", PAPER[shown])


def test_forced_dark_mode_leaves_the_light_theme_alone(whole_browser, site):
    page = whole_browser.new_page()
    page.emulate_media(color_scheme="dark")
    frame = poster(page, site)
    frame.evaluate("document.documentElement.dataset.theme = 'light'")
    frame.evaluate("document.fonts.ready.then(() => {})")
    inside = {"x": 20, "y": 20, "width": 560, "height": 460}
    before = page.screenshot(clip=inside)
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot(clip=inside) == before


def test_hives_and_apples_keep_their_colours_where_it_cannot_be_declined(whole_browser, site):
    """Chromium allows no opting out of forced dark mode while the system is light."""
    page = whole_browser.new_page()
    hold_back_python(page)
    page.goto(site.url, wait_until="domcontentloaded")
    pieces = ["hive", *(f"apple-{variety}" for variety in VARIETIES)]
    row = "".join(
        f'<use href="#{name}" x="{20 + 40 * n}" y="20"/>' for n, name in enumerate(pieces)
    )
    picture = f"""<svg id="row" width="320" height="40" style="position:fixed;top:0;z-index:999">
        <rect width="320" height="40"/>{row}</svg>"""
    page.evaluate("svg => document.body.insertAdjacentHTML('beforeend', svg)", picture)
    assert all(use.bounding_box()["width"] for use in page.locator("#row use").all())
    before = page.locator("#row").screenshot()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.locator("#row").screenshot() == before


def test_the_rules_and_the_score_pad_print_whole_and_dark_on_white(started):
    page = started()

    def sheets(last_words):
        page.emulate_media(media="print", color_scheme="dark")
        try:
            expect(last_words).to_have_css("color", "rgb(58, 41, 21)")
            expect(page.locator("#menu-button")).to_be_hidden()
            assert last_words.evaluate(CUT_OFF) == []
            return len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter")))
        finally:
            page.emulate_media(media="null")

    page.click("#menu-button")
    page.click("#menu [data-do=rules]")
    assert sheets(page.locator(".rule p").last) == 2
    page.keyboard.press("Escape")
    for names in ([""], ["Ada", "Bo", "Cyril", "Dorothea"]):
        import_game(page, play_sensibly(Game.new(names, seed=4)))
        assert sheets(page.locator(".score-pad .total th")) == 1
