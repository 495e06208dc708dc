"""Every screen for everyone: axe-core, small screens, the keyboard and the screen reader."""

import re

import pytest
from playwright.sync_api import expect

from applejack import Draw, Game, Pasture
from e2e import looking
from e2e.driving import press
from e2e.looking import DESKTOP, PHONE, start
from tests.games import play_sensibly, seated
from tools.browser import import_file, import_game, wait_until_ready

LONG_NAMES = ["Maximiliána Nejdelšíjménovcelémširémsvě", "Bo", "Cyril", "Dorothea"]
FOUR = play_sensibly(Game.new(LONG_NAMES, seed=3, side_b=True, reserve=True))
SOLO = play_sensibly(Game.new([""], seed=4))


def through_menu(page, selector):
    page.click("#menu-button")
    page.locator(f"#menu {selector}").click()


def screens(page):
    """Visits everything that can be shown, and yields its name."""

    def sheet(selector):
        page.locator(f"{selector} >> visible=true").first.click()
        yield selector
        page.keyboard.press("Escape")

    yield "home"
    yield from sheet("[data-value=rules]")
    yield from sheet("#menu-button")
    press(page, "tutorial")
    yield "tutorial"
    through_menu(page, "[data-do=set-up]")
    page.check("[value=tokens]")
    page.check("[value=chosen]")
    yield "set-up"
    for name in ("daily", "campaign"):
        page.click("[data-do=back]")
        page.click(f"[data-value={name}]")
        yield name

    middle = next(s for s in FOUR.steps[40:] if not s.before.must_keep and not s.before.drawn)
    import_game(page, FOUR.rewound(FOUR.steps.index(middle)))
    page.locator("[data-tile]").first.click()
    page.click(f"#cell-{middle.before.orchard.empty_cells[0]}")
    yield "table"
    for name in ("sum", "board", "log", '"seat:1"'):
        yield from sheet(f"button[data-value={name}]")
    for name in ("share", "embed", "keys"):
        page.click("#menu-button")
        yield from sheet(f"#menu [data-value={name}]")
    press(page, "hint")
    page.wait_for_selector("[data-do=show-hint]")
    yield "hint"
    through_menu(page, "[data-do=replay]")
    yield "replay"
    import_game(page, FOUR)
    import_file(page, b"")
    page.wait_for_selector("[data-error]")
    yield "score pad and error"
    import_game(page, SOLO)
    yield "solo score pad"
    press(page, "review")
    yield "review in progress"
    page.wait_for_selector(".chart", timeout=120_000)
    yield "review"
    through_menu(page, "[data-value=shelf]")
    yield "shelf"
    yield from sheet('[data-value^="delete:"]')
    page.click("[data-do=back]")
    page.click("[data-value=statistics]")
    yield "statistics"


@pytest.mark.parametrize("locale", ["en", "cs"])
@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_axe_finds_nothing_and_nothing_spills(browser, site, axe, locale, theme, screen):
    options = {"viewport": screen, "locale": locale, "color_scheme": theme}
    page = start(browser, site.url, reduced_motion="reduce", **options)
    assert page.get_attribute("html", "lang") == locale
    found = {name: axe(page) + looking.spills(page) for name in screens(page)}
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    "options",
    [
        {"viewport": {"width": 683, "height": 384}, "device_scale_factor": 2},
        {"viewport": {"width": 320, "height": 568}, "forced_colors": "active", "locale": "cs"},
    ],
    ids=["200% zoom", "forced colours at 320 px"],
)
def test_it_holds_when_enlarged_and_in_forced_colours(browser, site, axe, options):
    page = start(browser, site.url, reduced_motion="reduce", **options)
    found = {name: axe(page) + looking.spills(page) for name in screens(page)}
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_a_heaped_offer_is_in_view_on_a_phone_with_targets_of_44_px(browser, site):
    """Nobody takes from troughs 3 and 4, so they fill up."""
    game, fullest = Game.new(LONG_NAMES, seed=1), None
    while not game.position.over:
        position = game.position
        if not fullest or len(position.offer) > len(fullest.position.offer):
            fullest = game
        spared = position.troughs[2] + position.troughs[3]
        tiles = [tile for tile in position.choices if tile not in spared]
        tiles = tiles if tiles or position.can_draw else position.choices
        game = game.play(Pasture(tiles[0].id, position.orchard.empty_cells[0]) if tiles else Draw())
    assert len(fullest.position.offer) >= 12
    page = start(browser, site.url, viewport=PHONE, reduced_motion="reduce")
    import_game(page, fullest)
    assert looking.out_of_view(page) == []
    sizes = page.locator("#screen button:visible").evaluate_all(
        "buttons => buttons.map(button => Math.min(button.offsetWidth, button.offsetHeight))"
    )
    assert min(sizes) >= 44


def test_a_whole_game_through_roles_names_and_keys(browser, site):
    page = start(browser, site.url)
    page.evaluate(
        """() => {
          window.heard = [];
          const note = (changes) => changes.forEach((change) =>
            change.addedNodes.forEach((node) => heard.push(node.textContent)));
          const live = document.querySelector("[aria-live]");
          new MutationObserver(note).observe(live, {childList: true});
        }"""
    )
    keys = page.keyboard

    def tab_to(target):
        for _press in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return
            keys.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def enter(name):
        tab_to(page.get_by_role("button", name=name))
        keys.press("Enter")

    def focused(role, name):
        return page.get_by_role(role, name=re.compile(name)).and_(page.locator(":focus-visible"))

    enter("Menu")
    tab_to(page.get_by_role("radio", name="Normal"))
    keys.press("ArrowRight")
    keys.press("ArrowRight")
    keys.press("Escape")
    enter("Play the computer")
    keys.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_be_visible()
    keys.press("Escape")

    for turn in range(19):
        expect(focused("button", r"costs \d|^Draw")).to_have_count(1)
        keys.press("Enter")
        if turn == 0:
            for arrow in ("Up", "Up", "Left"):
                keys.press(f"Arrow{arrow}")
        expect(focused("button", r"^[a-e]\d: empty" if turn else "^a1: empty")).to_have_count(1)
        keys.press("Enter")
        expect(focused("button", "^Plant|^Pasture")).to_have_count(1)
        keys.press("r")
        keys.press("Enter")
    expect(page.get_by_role("table")).to_contain_text("Total")
    expect(focused("heading", "win")).to_have_count(1)

    heard = " ".join(page.evaluate("heard"))
    assert len(re.findall("Planted on|Pasture on", heard)) == 38
    assert "final score" in heard


def test_the_language_and_theme_switch_mid_game_and_are_remembered(browser, site):
    page = start(browser, site.url + "#lang=cs")
    import_game(page, seated(Game.new(["", ""], seed=1), None, "easy"))
    expect(page.get_by_role("button", name="Zasadit")).to_be_visible()
    page.click("#menu-button")
    page.get_by_role("radio", name="English").check()
    page.get_by_role("radio", name="Dark").check()
    for _visit in range(2):
        expect(page.locator("html[lang=en][data-theme=dark] #plant")).to_have_text("Plant")
        page.reload()
        wait_until_ready(page)


def test_reduced_motion_is_respected(browser, site):
    running = {}
    for motion in ("no-preference", "reduce"):
        page = start(browser, site.url, reduced_motion=motion)
        import_game(page, SOLO.rewound(3))
        page.evaluate("addEventListener('click', () => window.moving = document.getAnimations())")
        page.locator("[data-tile]").first.click()
        page.click(f"#cell-{SOLO.steps[3].before.orchard.empty_cells[0]}")
        press(page, "pasture")
        running[motion] = page.evaluate("moving.length")
    assert running["no-preference"] > 0
    assert running["reduce"] == 0
