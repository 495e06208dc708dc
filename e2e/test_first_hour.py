"""What a newcomer and a family meet, on the smallest phone."""

import pytest
from playwright.sync_api import expect

from applejack import Game
from applejack.ui.screens.tutorial.lessons import LESSONS
from e2e.driving import against_computer, confirm, play_turn, press, quick_click
from e2e.looking import out_of_view
from tools.browser import import_game

SMALL = {"width": 320, "height": 568}


@pytest.mark.parametrize("language", ["en", "cs", "de"])
def test_the_fullest_menu_and_the_start_screen_need_no_scrolling(started, language):
    page = started(SMALL, language)
    import_game(page, Game.new(["Ada", "Bo"], seed=1))
    page.click("#menu-button")
    assert page.locator("#menu-body").evaluate("body => body.scrollHeight <= body.clientHeight")
    page.click("#menu [data-value=home]")
    doors = page.locator("#screen button").all()
    assert len(doors) == 8
    for door in doors:
        expect(door).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("language", ["en", "cs", "de"])
def test_the_tutorial_fits_and_keeps_the_orchard_still_through_a_lesson(started, language):
    page = started(SMALL, language, motion="reduce")
    press(page, "tutorial")
    for lesson in LESSONS:
        assert out_of_view(page) == []
        before = page.locator("#orchard").bounding_box()
        confirm(page, Game.new([""]), lesson.move, quick_click)
        if lesson is not LESSONS[-1]:
            assert page.locator("#orchard").bounding_box() == before
        press(page, "next-lesson", quick_click)
    expect(page.locator(".tip p")).to_be_visible()


def test_a_tip_comes_and_goes_without_moving_the_orchard(started):
    page = started(SMALL, motion="reduce")
    import_game(page, against_computer("gentle"))
    before = page.locator("#dock").bounding_box()
    play_turn(page, 0)
    expect(page.locator(".tip")).to_be_hidden()
    assert page.locator("#dock").bounding_box() == before
    expect(page.locator(".tip")).to_be_visible()
    assert (page.locator("#dock").bounding_box(), out_of_view(page)) == (before, [])


def test_the_table_turns_after_the_move_has_been_shown(started):
    page = started(SMALL, motion="reduce")
    import_game(page, Game.new(["Ada", "Bo"], seed=1))
    play_turn(page, 0)
    expect(page.locator(".last-move")).to_be_visible()
    expect(page.locator(".last-move")).to_contain_text("AdaPasture +2")
    expect(page.locator(".call")).to_have_css("opacity", "0")
    expect(page.locator(".call")).to_have_css("opacity", "1")
    expect(page.locator(".call")).to_contain_text("Bo to play")
    expect(page.locator(".last-move")).to_be_hidden()
