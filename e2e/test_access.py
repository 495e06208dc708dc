"""Every screen for everyone: axe-core, small screens, the keyboard and the screen reader."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from applejack import Draw, Game, Pasture
from e2e import looking
from e2e.driving import from_the_menu, press, store
from e2e.looking import DESKTOP, PHONE, Look
from e2e.screens import LONG_NAMES, SOLO, screens
from tests.games import seated
from tests.ui.tab import Browser
from tools.browser import import_game, wait_until_ready

FAULTY = """<b style="color: #ccc">Faint</b><button><svg><circle r="9"/></svg></button>
  <svg aria-hidden="true"><g><path/><g tabindex="0"><rect width="9" height="9"/></g></g></svg>
  <svg><g><g role="img"><rect width="9" height="9"/></g></g></svg>"""
NOTE_WHAT_MOVES = """() => addEventListener(
  "click", () => (window.moving = document.getAnimations()), {once: true}
)"""


CRAMPED = {
    "en": Look({"width": 683, "height": 384}),  # A desktop at 200% zoom.
    "cs": Look({"width": 320, "height": 568}, forced_colors="active"),
    "de": Look({"width": 320, "height": 568}),
}


def looks(language, number):
    """For the screen of that number: two to scan, and one that is only checked for spills.

    Any two of screen, language, size and theme meet in a scan. Colours cannot cause a spill.
    """
    sizes = [PHONE, DESKTOP]
    if (language == "cs") != bool(number % 2):
        sizes.reverse()
    theme = "dark" if (language == "cs") != bool(number // 2 % 2) else "light"
    cramped = CRAMPED[language]._replace(color_scheme=theme)
    return Look(sizes[0], theme), cramped, Look(sizes[1], theme)


@pytest.mark.parametrize("language", CRAMPED)
def test_axe_finds_nothing_and_nothing_spills(started, axe, language):
    page, faults, last = started(PHONE, language, motion="reduce"), [], None
    assert page.get_attribute("html", "lang") == language
    for number, screen in enumerate(screens(page)):
        *scanned, other = looks(language, number)
        with looking.stripped(page):
            # The walk goes on in the last, which is where the next screen begins.
            for look in (*scanned, other):
                look.apply(page, instead_of=last)
                last = look
                found = looking.spills(page) + ([] if look is other else axe(page))
                if look.forced_colors == "active":
                    found += looking.blending_in(page)
                if look.viewport == PHONE:
                    with looking.large_font(page):
                        found += [f"in a large font, {spill}" for spill in looking.spills(page)]
                faults += [f"{screen}, {look}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("in_a_dialog", [False, True])
def test_a_stripped_scan_still_finds_what_is_wrong(page, axe, in_a_dialog):
    screen, dialog = ("<p>Covered</p>", FAULTY) if in_a_dialog else (FAULTY, "")
    page.set_content(
        f"""<!doctype html><html lang="en"><title>Faults</title><main><h1>Faults</h1>
        <div id="screen">{screen}</div><dialog aria-label="Faults">{dialog}</dialog></main>"""
    )
    if in_a_dialog:
        page.evaluate("document.querySelector('dialog').showModal()")

    def broken_rules():
        return sorted(fault.partition(":")[0] for fault in axe(page))

    whole, markup = broken_rules(), page.content()
    assert {"button-name", "color-contrast", "svg-img-alt"} <= set(whole)
    assert in_a_dialog or "aria-hidden-focus" in whole, "in a dialog axe-core only doubts it"
    with looking.stripped(page):
        assert page.locator("path, rect, circle, p").count() == 0
        assert broken_rules() == whole
    assert page.content() == markup


def test_a_heaped_offer_is_in_view_on_a_phone_with_targets_of_44_px(started):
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
    page = started(PHONE, motion="reduce")
    import_game(page, fullest)
    assert looking.out_of_view(page) == []
    sizes = page.locator("#screen button:visible").evaluate_all(
        "buttons => buttons.map(button => Math.min(button.offsetWidth, button.offsetHeight))"
    )
    assert min(sizes) >= 44


def test_the_receipt_for_a_copy_is_in_view_far_down_a_phones_page(started):
    elsewhere = Browser()
    elsewhere.now = datetime.now()
    tab = elsewhere.open()
    tab.play_daily()
    tab.finish()
    page = started(PHONE, motion="reduce")
    page.context.grant_permissions(["clipboard-write"])
    store(page, elsewhere.everything())
    page.evaluate("location.hash = 'go=shelf'")
    press(page, "open")
    copy = page.get_by_role("button", name="Copy the result")
    expect(copy).not_to_be_in_viewport()
    copy.click()
    expect(page.locator("#menu-button")).not_to_be_in_viewport()
    expect(page.locator("#notices").get_by_text("Copied.")).to_be_in_viewport(ratio=1)


def test_a_whole_game_through_roles_names_and_keys(started):
    page = started(motion="reduce")
    page.evaluate(
        """() => {
          window.heard = [];
          const note = (changes) => changes.forEach((change) =>
            change.addedNodes.forEach((node) => heard.push(node.textContent)));
          const live = document.querySelector("[aria-live]");
          (window.listener = new MutationObserver(note)).observe(live, {childList: true});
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

    def is_on(role, name):
        expect(page.locator(":focus-visible")).to_have_accessible_name(re.compile(name))
        expect(page.locator(":focus-visible")).to_have_role(role)

    enter("Menu")
    enter("Settings")
    tab_to(page.get_by_role("radio", name="Normal"))
    keys.press("ArrowRight")
    keys.press("ArrowRight")
    keys.press("Escape")
    enter("Play Against Dot")
    keys.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_be_visible()
    keys.press("Escape")

    for turn in range(19):
        is_on("button", r"costs \d|^Draw")
        keys.press("Enter")
        if turn == 0:
            for arrow in ("Up", "Up", "Left"):
                keys.press(f"Arrow{arrow}")
        is_on("button", r"^[a-e]\d: empty" if turn else "^a1: empty")
        keys.press("Enter")
        is_on("button", "^Plant|^Pasture")
        keys.press("r")
        keys.press("Enter")
    expect(page.get_by_role("table")).to_contain_text("Total")
    is_on("heading", "win")

    heard = " ".join(page.evaluate("listener.disconnect(), heard"))
    assert len(re.findall("Planted on|Pasture on", heard)) == 38
    assert "final score" in heard


def test_the_language_and_theme_switch_mid_game_and_are_remembered(started):
    page = started(language="cs")
    import_game(page, seated(Game.new(["", ""], seed=1), None, "easy"))
    expect(page.get_by_role("button", name="Zasadit")).to_be_visible()
    from_the_menu(page, "settings")
    page.get_by_role("radio", name="English").check()
    page.get_by_role("radio", name="Dark").check()
    plant = page.locator("html[lang=en][data-theme=dark] #plant")
    expect(plant).to_have_text("Plant")
    page.reload()
    wait_until_ready(page)
    expect(plant).to_have_text("Plant")


def test_reduced_motion_is_respected(started):
    running = {}
    for motion in ("no-preference", "reduce"):
        page = started(motion=motion)
        import_game(page, SOLO.rewound(3))
        page.locator("[data-tile]").first.click()
        page.click(f"#cell-{SOLO.steps[3].before.orchard.empty_cells[0]}")
        page.evaluate(NOTE_WHAT_MOVES)
        press(page, "pasture")
        running[motion] = page.evaluate("moving.length")
    assert running["no-preference"] > 0
    assert running["reduce"] == 0
