"""What only a browser can show of the box for a comment."""

from playwright.sync_api import expect

from applejack import Game
from e2e import driving
from e2e.looking import PHONE
from tests.games import play_randomly
from tools.browser import import_game


def test_typing_is_no_shortcut_and_each_move_has_its_own_box(started):
    page = started(PHONE, motion="reduce")
    import_game(page, play_randomly(Game.new(["Ada"], seed=1), actions=5))
    page.locator("#menu [data-do=replay]").dispatch_event("click")
    page.keyboard.press("c")
    page.keyboard.type("no <b>1?\nc")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("a")
    page.get_by_role("button", name="One move on").click()
    expect(page.locator("#comment-text")).to_have_value("")
    page.fill("#comment-text", "Second")
    page.keyboard.press("Escape")
    expect(page.locator("#write-comment")).to_be_focused()
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Done").click()
    page.get_by_role("button", name="Previous comment").click()
    assert page.inner_text("#remark p") == "no <b>1?\nac"
    assert driving.export_game(page).record.comments == {0: "no <b>1?\nac", 1: "Second"}
