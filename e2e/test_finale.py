"""The count at the end of a game, as the browser plays it."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from applejack import Game
from applejack.store.saves.origin import Campaign, Own
from applejack.store.saves.save import Save
from e2e.driving import hasty, play, press, store
from e2e.looking import PHONE, spills
from e2e.screens import LONG_NAMES, SOLO
from tests.games import play_sensibly
from tests.ui.tab import Browser
from tools.browser import import_game

GAME = play_sensibly(Game.new(["Ada", "Bo"], seed=2))
AT = """(seconds) => document.getAnimations().forEach((animation) => {
  animation.pause();
  animation.currentTime = 1000 * seconds;
})"""
SEEN = """(selector) => [...document.querySelectorAll(selector)]
  .filter((element) => element.checkVisibility({opacityProperty: true}))
  .map((element) => element.textContent)"""
# Python ends the count by the clock, which a slow machine must not lose a race against.
HOLD_THE_COUNT = """() => {
  const usual = setTimeout;
  window.setTimeout = (then, ms, ...more) =>
    ms > 7000 ? void (window.setTimeout = usual) : usual(then, ms, ...more);
}"""
VERDICT = "#heading, .crown, [data-total] > *, .score-pad thead .icon"
# Wholly in the window, and with nothing over it.
TOTALS_IN_VIEW = """() => [...document.querySelectorAll(".score-pad [data-total]")].map((cell) => {
  const {left, right, top, bottom} = cell.getBoundingClientRect();
  const at = (y) => document.elementFromPoint((left + right) / 2, y);
  return [top + 2, bottom - 2].every((y) => cell.contains(at(y)));
})"""
LAPTOPS = (1024, 700), (1280, 650), (1280, 560), (900, 600), (1440, 900)


def finish(page):
    before = GAME.rewound(len(GAME.steps) - 1)
    import_game(page, before)
    page.evaluate(HOLD_THE_COUNT)
    play(page, before, GAME.steps[-1].action)


def test_the_winner_comes_last_and_a_tap_skips_the_count(started):
    page = started(PHONE)
    finish(page)
    page.evaluate(AT, 0)
    expect(page.locator('[data-seat="1"][data-total="158"]')).to_be_visible()
    assert page.evaluate(SEEN, ".takings b") == ["0", "0"]
    assert spills(page) == []
    page.evaluate(AT, 10.5)
    assert page.evaluate(SEEN, ".takings b") == ["152", "158"]
    assert page.evaluate(SEEN, VERDICT) == []
    page.mouse.click(180, 200)
    assert page.evaluate(SEEN, VERDICT) == ["Bo wins!", "", "", "152", "158"]
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_buttons_work_during_the_count_and_a_redraw_does_not_begin_it_again(started):
    page = started()
    finish(page)
    page.evaluate(AT, 10.5)
    page.click("#menu-button")
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("radio", name="Čeština").check()
    page.keyboard.press("Escape")
    assert page.evaluate(SEEN, ".takings b") == ["152", "158"]
    assert page.evaluate(SEEN, VERDICT) == []
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    assert not page.locator(".commentary button").is_visible()
    press(page, "play-again")
    expect(page.locator("html")).to_have_attribute("data-actions", "0")


def test_with_reduced_motion_the_result_is_simply_there(started):
    page = started(motion="reduce")
    finish(page)
    assert page.evaluate("document.getAnimations().length") == 0
    assert page.evaluate(SEEN, ".takings b, #heading") == ["Bo wins!", "152", "158"]
    assert page.evaluate(SEEN, "[data-do=skip-count]") == []


def stored_game(kind):
    """What a browser holds after one game. It is the first, so it has achievements to show too."""
    if kind == "daily":
        elsewhere = Browser()
        elsewhere.now = datetime.now()
        tab = elsewhere.open()
        tab.play_daily()
        tab.finish()
        return elsewhere.everything()
    if kind == "campaign":
        save = Save.new(SOLO, Campaign("third", (61, 72)))
    else:
        save = Save.new(play_sensibly(Game.new(LONG_NAMES[:kind], seed=3)), Own())
    return {f"applejack:game:{save.id}": save.to_text()}


@pytest.mark.parametrize("kind", [1, 2, 3, 4, "campaign", "daily"])
def test_the_total_and_the_way_on_are_in_view_on_a_laptop(started, kind):
    page = started(language="cs", motion="reduce")
    store(page, stored_game(kind))
    page.evaluate("location.hash = 'go=shelf'")
    with hasty(page):
        press(page, "open")
        page.wait_for_selector(".standings" if kind == "daily" else ".score-pad")
    players = kind if isinstance(kind, int) else 1
    for width, height in LAPTOPS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(TOTALS_IN_VIEW) == [True] * players, (width, height)
        expect(page.locator(".onward button")).to_be_in_viewport(ratio=1)
        if height >= 650:
            assert page.locator(".pad").evaluate("pad => pad.scrollHeight <= pad.clientHeight")
