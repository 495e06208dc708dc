"""The score pad on a phone: one orchard by thumb, and one by keyboard."""

from itertools import count, product
from time import time

from playwright.sync_api import expect

from e2e import looking
from e2e.driving import press


def test_the_rulebooks_example_by_thumb_and_by_keyboard(started):
    page = started(looking.PHONE)
    page.get_by_role("button", name="More").click()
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


def figures(page):
    return page.locator(".pad-field input").evaluate_all("all => all.map(({value}) => value)")


def open_sheet(page):
    page.evaluate("location.hash = 'go=pad'")
    page.check("[data-input=pad-players][value='1']")
    press(page, "pad-start")


def test_a_double_tap_is_one_answer_and_two_quick_taps_are_two(started):
    page = started(looking.PHONE)
    open_sheet(page)
    session, clock = page.context.new_cdp_session(page), count(time(), 1)

    def twice(name, seconds):
        """The events carry their own times, so a busy machine cannot stretch the gap."""
        box = page.get_by_role("button", name=name, exact=True).bounding_box()
        mouse, began = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left"}, next(clock)
        for clicks, kind in product((1, 2), ("mousePressed", "mouseReleased")):
            when = {"timestamp": began + seconds * clicks, "clickCount": clicks}
            session.send("Input.dispatchMouseEvent", {"type": kind, **mouse, **when})

    twice("6", 0.12)
    twice("5", 0.35)
    twice("Next", 0.12)
    twice("7", 0.12)
    assert figures(page)[:6] == ["6", "5", "5", "", "7", ""]
    page.click("#pad-0-honey")
    twice("1", 0.12)
    assert figures(page)[-1] == "11"


def test_what_is_typed_or_tapped_replaces_the_figure_that_was_there(started):
    page = started(looking.PHONE)
    open_sheet(page)
    page.keyboard.type("5+4\n6" + "\n" * 6 + "12\n8")
    page.click("#pad-0-honey")
    page.keyboard.type("9")
    page.click("#pad-0-brown")
    page.keyboard.type("7\n10")
    assert figures(page) == ["7", "10", *[""] * 5, "12", "9"]
    page.click("#pad-0-honey")
    for key in "42":
        page.get_by_role("button", name=key, exact=True).click()
    assert figures(page)[-1] == "42"


def test_an_edit_that_is_left_fits_a_small_phone_and_can_be_read_out(started, axe):
    page = started({"width": 320, "height": 568}, language="cs")
    open_sheet(page)
    page.fill("#pad-0-honey", "8")
    for step in ("pad-on", "pad-correct"):
        press(page, step)
    page.fill("#pad-0-honey", "9")
    expect(page.locator(".pad-keypad")).to_be_in_viewport(ratio=1)
    assert axe(page) == []
    press(page, "pad-rename")
    assert axe(page) == []
    page.keyboard.press("Escape")
    press(page, "back")
    expect(page.locator("[data-do=pad-resume]")).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-seat='0']")).to_have_attribute("data-total", "8")
    assert axe(page) == []
    press(page, "pad-done")
    assert axe(page) == []
