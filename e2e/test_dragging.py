"""Dragging a tile to a cell, by mouse and by finger."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from applejack import Game, Plant
from e2e import driving
from e2e.driving import actions, press
from e2e.looking import PHONE, touch_screen
from tools.browser import import_game

NEW = Game.new(["Ada", "Bo"], seed=1)
TILE = NEW.position.offer[0].id


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@contextmanager
def mouse(page):
    def drag(first, *others):
        page.mouse.move(*first)
        page.mouse.down()
        for point in others:
            page.mouse.move(*point, steps=3)
        page.mouse.up()

    yield drag


@pytest.fixture(params=[mouse, touch_screen])
def pointer(request, started):
    page = started(PHONE)
    with request.param(page) as drag:
        yield page, drag


def test_a_dropped_tile_waits_to_be_confirmed(pointer):
    page, drag = pointer
    import_game(page, NEW)
    places = [f'[data-tile="{TILE}"]', "#cell-c3", "#cell-e1", "#guidance"]
    page.locator(places[0]).hover()  # It waits until the offer has arrived.
    tile, c3, e1, outside = (middle(page, selector) for selector in places)

    drag(tile, c3, outside)
    expect(page.locator("[data-rotation], .dragged")).to_have_count(0)
    drag(tile, e1, c3)
    expect(page.locator("#cell-c3[aria-pressed=true] [data-rotation]")).to_be_visible()
    drag(tile, c3, e1)
    expect(page.locator("#cell-e1[aria-pressed=true] [data-rotation]")).to_be_visible()
    assert (actions(page), page.locator(".dragged").count()) == (0, 0)

    rotation = int(page.get_attribute("[data-rotation]", "data-rotation"))
    press(page, "plant")
    assert driving.export_game(page) == NEW.play(Plant(TILE, "e1", rotation))
