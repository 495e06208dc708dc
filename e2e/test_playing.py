"""Whole games by pointer, and the details of a turn that only a browser can show."""

import json

import pytest
from playwright.sync_api import expect

from applejack import Draw, Game, Keep, Pasture, read_games
from e2e import driving, looking
from e2e.driving import actions, press
from e2e.looking import DESKTOP, PHONE, start
from tests.games import EXAMPLES, play_sensibly, seated
from tests.ui.tab import Browser
from tools.browser import import_file, import_game, open_game, wait_until_ready

NEW = Game.new(["Ada", "Bo"], seed=1)
# As some versions of iOS do.
CALL_A_FINGER_A_MOUSE = """() => {
  const real = Object.getOwnPropertyDescriptor(PointerEvent.prototype, "pointerType");
  const define = (how) => void Object.defineProperty(PointerEvent.prototype, "pointerType", how);
  define({value: "mouse"});
  return () => define(real);
}"""


@pytest.mark.parametrize(
    ("example", "screen", "click"),
    [(7, PHONE, driving.click), (6, DESKTOP, driving.click), (9, PHONE, driving.quick_click)],
    ids=["solo", "two", "four"],
)
def test_a_whole_game_by_pointer(started, example, screen, click):
    (whole,) = read_games(json.dumps(EXAMPLES[example]))
    page = started(screen, motion="reduce")
    game = whole.rewound(0)
    import_game(page, game)
    for action in whole.record.actions:
        assert looking.out_of_view(page) == []
        game = driving.play(page, game, action, click)
    for seat, final in enumerate(EXAMPLES[example]["expect"]["final"]):
        expect(page.locator(f'[data-seat="{seat}"][data-total="{final["total"]}"]')).to_be_visible()
    assert driving.export_game(page).position.scores == whole.position.scores


def test_a_mouse_previews_and_the_wheel_and_r_turn_the_tile(started):
    page = started()
    import_game(page, NEW)
    tile = next(tile for tile in NEW.position.offer if len(tile.rotations()) == 6)
    page.click(f'[data-tile="{tile.id}"]')
    page.hover("#cell-e1")
    ghost = page.locator("#cell-e1 [data-rotation]")
    first = int(ghost.get_attribute("data-rotation"))
    expect(page.locator("#guidance")).to_contain_text("Afterwards")
    page.mouse.wheel(0, 100)
    expect(ghost).to_have_attribute("data-rotation", str((first + 1) % 6))
    page.keyboard.press("r")
    expect(ghost).to_have_attribute("data-rotation", str((first + 2) % 6))
    slants = ghost.locator("text").evaluate_all("texts => texts.map(text => text.getCTM().b)")
    assert slants == [0] * len(tile.hives)


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_a_double_tap_acts_once(started, touch):
    page = started(PHONE)
    game = Game.new(["Ada"], seed=1, reserve=True)
    game = game.play(Pasture(game.position.reserves[0].id, "a1"))
    import_game(page, game)
    box = page.locator("[data-do=draw]").bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # Whatever the second tap lands on, it must not draw again, so the button is held in place.
    held = f"#draw {{position: fixed; left: {box['x']}px; top: {box['y']}px}}"
    style = page.add_style_tag(content=held)
    if touch:
        tell_the_truth = page.evaluate_handle(CALL_A_FINGER_A_MOUSE)
        with looking.touch_screen(page) as tap:
            tap(middle)
            tap(middle)
        tell_the_truth.evaluate("restore => restore()")
    else:
        page.mouse.dblclick(*middle)
    style.evaluate("style => style.remove()")
    assert driving.export_game(page) == game.play(Keep())


def test_a_second_tab_resumes_the_game_and_the_two_stay_in_step(started):
    page = started()
    import_game(page, NEW)
    game = driving.play(page, NEW, Draw())
    with page.context.new_page() as other:
        open_game(other, page.url.partition("#")[0])
        assert actions(other) == 1
        driving.play(other, game, Pasture(game.position.drawn.id, "c3"))
        driving.wait_for_actions(page, 2)
        press(page, "undo")
        expect(other.locator("html")).to_have_attribute("data-actions", "1")


def test_full_storage_and_a_damaged_save_do_not_stop_play(page, site):
    earlier = Browser()
    earlier.open().receive(NEW)
    page.goto(site.url + "notices.txt")
    driving.store(page, earlier.everything())
    page.evaluate("localStorage['applejack:game:' + localStorage['applejack:open']] = '{'")
    open_game(page, site.url)
    expect(page.get_by_text("cannot be opened").first).to_be_visible()
    page.evaluate(
        """() => {
          for (let size = 1 << 22, n = 0; size; n++) {
            try { localStorage[n] = "x".repeat(size); } catch { size >>= 1; }
          }
        }"""
    )
    press(page, "quick-solo")
    press(page, "draw")
    assert actions(page) == 1
    expect(page.get_by_text("Not saved")).to_be_visible()


def test_files_in_any_encoding_open_and_bad_ones_change_nothing(started):
    page = started()
    game = Game.new(["<b>Žofie</b>\ud800"], seed=1).play(Draw())
    import_file(page, game.to_json().encode("utf-16"))
    driving.wait_for_actions(page, 1)
    expect(page.locator("#player-0")).to_contain_text("<b>Žofie</b>")
    for content, cause in [
        (b'{"a":' + b"[" * 100_000, "nested too deeply"),
        (b'{"a":"' + b"x" * 2_000_000, "1 MB"),
        (game.to_json().replace('["draw"]', '["draw","draw"]').encode(), "action 2"),
    ]:
        import_file(page, content)
        expect(page.locator("[data-error]")).to_contain_text(cause)
    assert driving.export_game(page) == game


def test_undo_and_reload_while_the_computer_thinks(started):
    page = started()
    game = seated(NEW, None, "master")
    import_game(page, game)
    driving.play_turn(page, 0)
    press(page, "undo")
    page.wait_for_timeout(3000)
    assert actions(page) == 0
    driving.play_turn(page, 0)
    page.reload()
    wait_until_ready(page)
    page.wait_for_selector("[data-tile]")
    assert driving.export_game(page).position.turn == 2


def test_hint_review_and_par(started):
    page = started()
    whole = play_sensibly(Game.new(["Ada"], seed=4))
    with driving.hasty(page):
        import_game(page, whole.rewound(5))
        press(page, "hint")
        expect(page.locator("[data-do=show-hint]")).to_have_count(3)
        assert driving.export_game(page).record.assisted

        import_game(page, whole)
        press(page, "par")
        page.locator("[data-do=watch-par]").click(timeout=120_000)
        expect(page.locator("#scrubber")).to_have_value("2")
        page.get_by_role("button", name="Back", exact=True).click()
        page.get_by_role("button", name="Look back").click()
        page.wait_for_selector("[data-do=sum-up]", timeout=120_000)
    chart = page.locator("#scrubber").bounding_box()
    page.mouse.click(chart["x"] + chart["width"] / 2, chart["y"] + chart["height"] - 3)
    expect(page.locator("#scrubber")).to_have_value(str(len(whole.steps) // 2))
    page.locator(".course :is(.grade-mistake, .grade-blunder)").last.click()
    page.get_by_role("button", name="Show it").click()
    page.reload()
    wait_until_ready(page)
    expect(page.get_by_role("button", name="Better", pressed=True)).to_be_visible()
    press(page, "play-on")
    assert actions(page) < len(whole.steps)


def test_a_game_goes_back_and_forth_by_link(browser, started):
    def send(sender, receiver):
        sender.get_by_role("button", name="Menu").click()
        sender.get_by_role("button", name="Share").click()
        link = sender.get_by_role("textbox", name="Link").input_value()
        sender.keyboard.press("Escape")
        open_game(receiver, link)
        expect(receiver.locator("#notices")).to_contain_text("Since you last looked")
        return link

    ada, bo = started(), browser.new_page(service_workers="block")
    import_game(ada, NEW)
    driving.play_turn(ada, 0, seat=0)
    first = send(ada, bo)
    assert bo.url == first.partition("#")[0]
    driving.play_turn(bo, 0, seat=1)
    send(bo, ada)
    ada.goto(first)
    expect(ada.locator("#notices")).to_contain_text("older than your game")
    ada.goto(first[:-9])
    expect(ada.locator("[data-error]")).to_contain_text("cut short")
    assert actions(ada) == 2


def test_a_backup_moves_everything_to_another_browser_and_sounds_play(browser, site, started):
    page = started()
    import_game(page, NEW)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("group", name="Sounds").get_by_role("radio", name="On").check()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Saved games").click()
    with page.expect_download() as download:
        press(page, "back-up")

    other = start(browser, site.url)
    other.evaluate(
        """() => {
          const start = OscillatorNode.prototype.start;
          window.notes = 0;
          OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
          navigator.storage.persist = async () => false;
        }"""
    )
    other.get_by_role("button", name="More").click()
    other.get_by_role("button", name="Saved games").click()
    with other.expect_file_chooser() as chooser:
        other.get_by_role("button", name="Restore a backup").click()
    chooser.value.set_files(download.value.path())
    other.get_by_role("button", name="Ada and Bo").click()
    driving.play_turn(other, 0)
    assert other.evaluate("notes > 0")
    other.go_back()
    expect(other.locator("#notice")).to_contain_text("or install Applejack")
