"""At the keyboard, the focus is always on something that can be seen and used."""

import pytest
from playwright.sync_api import expect

from applejack import Game
from e2e.driving import against_computer, hasty, wait_for_actions
from e2e.looking import PHONE
from tests.games import seated
from tools.browser import import_game, wait_until_ready

VISIBLE = """() => {
  const box = document.activeElement.getBoundingClientRect();
  const inView = box.bottom > 0 && box.top < innerHeight;
  return document.activeElement !== document.body && box.width > 20 && box.height > 20 && inView;
}"""


def on(page, selector):
    expect(page.locator(f":is({selector}):focus-visible")).to_have_count(1)
    assert page.evaluate(VISIBLE)


def keys(page, *presses):
    for key in presses:
        page.keyboard.press(key)
        assert page.evaluate(VISIBLE), f"lost after {key}"


def test_after_a_turn_from_the_reserve(started):
    page = started()
    game = seated(Game.new(["Ada", "Bot"], seed=1, reserve=True), None, "easy")
    import_game(page, game)
    page.focus(f'[data-tile="{game.position.reserves[0].id}"]')
    keys(page, "Enter", "Enter", "f", "Enter")
    on(page, "[data-do=keep]")
    keys(page, "Enter")
    wait_for_actions(page, 3)
    on(page, "[data-tile]")


def test_after_a_hint_is_confirmed_with_p(started):
    page = started()
    import_game(page, against_computer())
    page.focus("[data-do=hint]")
    with hasty(page):
        keys(page, "Enter")
        page.locator("[data-do=show-hint]").first.focus()
    keys(page, "p")
    wait_for_actions(page, 2)
    on(page, "[data-tile]")


def test_when_the_computer_starts(started):
    page = started()
    page.get_by_role("button", name="With friends").press("Enter")
    page.get_by_role("button", name="On this device").press("Enter")
    page.get_by_role("radio", name="Computer").first.check()
    page.get_by_role("radio", name="Pip Easy").first.check()
    page.get_by_role("radio", name="Seat 1", exact=True).check()
    page.get_by_role("button", name="Start the game").press("Enter")
    assert page.evaluate(VISIBLE)
    wait_for_actions(page, 1)
    on(page, "[data-tile]")


def test_after_escape_undo_and_a_change_of_language(started):
    page = started()
    import_game(page, Game.new(["Ada", "Bo"], seed=1))
    keys(page, "ArrowDown", "Enter", "Enter", "Escape")
    on(page, "[data-tile]")
    keys(page, "Enter", "Enter", "Enter", "u")
    on(page, "[data-tile]")
    keys(page, "?", "Escape")
    on(page, "[data-tile]")
    page.get_by_role("button", name="Menu").press("Enter")
    page.get_by_role("button", name="Settings").press("Enter")
    page.get_by_role("radio", name="English").focus()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("radio", name="Čeština")).to_be_focused()
    page.keyboard.press("Escape")
    on(page, "#menu-button")


def test_the_arrows_work_after_a_reload(started):
    page = started()
    page.click("[data-do=quick-solo]")
    page.reload()
    wait_until_ready(page)
    keys(page, "ArrowRight", "ArrowRight")
    on(page, "#offer button")


@pytest.mark.parametrize("key", ["ArrowDown", "PageDown", "End"])
@pytest.mark.parametrize("from_close", [False, True], ids=["at once", "from Close"])
def test_dialogs_scroll_by_key(started, key, from_close):
    page = started(PHONE, motion="reduce")
    page.get_by_role("button", name="More").press("Enter")
    page.get_by_role("button", name="Rules").press("Enter")
    if from_close:
        page.keyboard.press("Shift+Tab")
        on(page, "[data-do=close]")
    page.keyboard.press(key)
    page.wait_for_function("document.querySelector('dialog[open] .dialog-body').scrollTop > 0")
