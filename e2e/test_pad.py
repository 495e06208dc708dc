"""The score pad on a phone: one orchard by thumb, and one by keyboard."""

from playwright.sync_api import expect

from e2e import looking
from e2e.driving import press


def test_the_rulebooks_example_by_thumb_and_by_keyboard(started):
    page = started(looking.PHONE)
    page.get_by_role("button", name="Score pad").click()
    page.get_by_label("Name, seat 1").fill("Ada")
    press(page, "pad-start")
    for key in ("5", "5", "0–3", "6", "11", "6", "0–3", "12", "6", "2"):
        expect(page.locator(".pad-keypad")).to_be_in_viewport(ratio=1)
        page.get_by_role("button", name=key, exact=True).click()
    page.get_by_role("button", name="Next: Player 2").click()
    page.keyboard.type("4+4\n-1")
    expect(page.get_by_role("alert")).to_have_text("Dark green: It cannot be less than 0.")
    page.keyboard.press("Backspace")
    page.keyboard.press("Backspace")
    page.keyboard.type("\n" * 7 + "70\n")
    expect(page.get_by_role("heading", name="Ada wins!")).to_be_visible()
    expect(page.locator("[data-seat='0']")).to_have_attribute("data-total", "121")
    expect(page.locator("[data-seat='1']")).to_have_attribute("data-total", "74")
