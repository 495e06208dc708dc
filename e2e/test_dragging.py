"""Dragging a tile to a cell, by mouse and by finger."""

import pytest
from playwright.sync_api import expect

from applejack import Game, Plant
from e2e import driving
from e2e.driving import actions, press
from e2e.looking import PHONE, start
from tools.browser import import_game

NEW = Game.new(["Ada", "Bo"], seed=1)
TILE = NEW.position.offer[0].id


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def by_mouse(page, first, *others):
    page.mouse.move(*first)
    page.mouse.down()
    for point in others:
        page.mouse.move(*point, steps=3)
    page.mouse.up()


def by_finger(page, first, *others):
    session = page.context.new_cdp_session(page)
    touches = [("touchStart", [first]), *(("touchMove", [point]) for point in others)]
    for kind, points in [*touches, ("touchEnd", [])]:
        points = [{"x": x, "y": y} for x, y in points]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.mark.parametrize("drag", [by_mouse, by_finger])
def test_a_dropped_tile_waits_to_be_confirmed(browser, site, started, drag):
    touch = drag is by_finger
    page = start(browser, site.url, viewport=PHONE, has_touch=True) if touch else started(PHONE)
    import_game(page, NEW)
    places = [f'[data-tile="{TILE}"]', "#cell-c3", "#cell-e1", "#guidance"]
    page.locator(places[0]).hover()  # It waits until the offer has arrived.
    tile, c3, e1, outside = (middle(page, selector) for selector in places)

    drag(page, tile, c3, outside)
    expect(page.locator("[data-rotation], .dragged")).to_have_count(0)
    drag(page, tile, e1, c3)
    expect(page.locator("#cell-c3[aria-pressed=true] [data-rotation]")).to_be_visible()
    drag(page, tile, c3, e1)
    expect(page.locator("#cell-e1[aria-pressed=true] [data-rotation]")).to_be_visible()
    assert (actions(page), page.locator(".dragged").count()) == (0, 0)

    rotation = int(page.get_attribute("[data-rotation]", "data-rotation"))
    press(page, "plant")
    assert driving.export_game(page) == NEW.play(Plant(TILE, "e1", rotation))
