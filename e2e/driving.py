"""Plays the game as a person would, through the attributes that the page promises to scripts.

`page` may be a page or a frame.
"""

from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page

from applejack import Draw, Game, Keep, Pasture, Plant
from applejack.engine.box import TILES
from applejack.engine.hexes import CELLS
from applejack.engine.reading import read_games
from tests.games import seated

_MIDDLE_IF_CLICKABLE = """(element) => {
  if (!element || element.matches(":disabled, [aria-disabled=true]")) return;
  if (document.getAnimations().some(({effect}) => effect.target.contains(element))) return;
  const {x, y, width, height} = element.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  if (element.contains(document.elementFromPoint(...middle))) return middle;
}"""
_WHERE_TO_CLICK = f"""(selector) => {{
  const [element, ...others] = document.querySelectorAll(selector);
  if (!others.length) return ({_MIDDLE_IF_CLICKABLE})(element);
}}"""
_DISPATCH_CLICK = f"""(selector) => {{
  const element = [...document.querySelectorAll(selector)].find((one) => one.checkVisibility());
  const middle = ({_MIDDLE_IF_CLICKABLE})(element);
  if (!middle) return false;
  const [clientX, clientY] = middle, hit = document.elementFromPoint(...middle);
  const mouse = {{pointerType: "mouse", detail: 1, clientX, clientY}};
  element.focus({{preventScroll: true, focusVisible: false}});
  hit.dispatchEvent(new PointerEvent("click", {{bubbles: true, cancelable: true, ...mouse}}));
  return true;
}}"""
_ANOTHER_ROTATION = """(last) => {
  const shown = document.querySelector("[data-rotation]")?.dataset.rotation;
  return shown !== last && shown;
}"""
FILL = """(free) => {
  let size = 0;
  for (let step = 1 << 23; step; step >>= 1) {
    try {
      localStorage.setItem("other-page", "x".repeat(size + step));
      size += step;
    } catch {}
  }
  localStorage.setItem("other-page", "x".repeat(size - free));
}"""
"""Leaves so many characters of the storage free, as another page on the same site might."""
_HURRY = """
from applejack.bots import advice, levels
unhurried = levels.MASTER, advice.EFFORT, advice.LINES
advice.LINES = 2
levels.MASTER = advice.EFFORT = advice.EFFORT._replace(turns=12, candidates=3)
"""


def click(page, selector):
    """Like `page.click`, at half the cost if there is nothing to wait for."""
    if isinstance(page, Page) and (middle := page.evaluate(_WHERE_TO_CLICK, selector)):
        page.mouse.click(*middle)
    else:
        page.locator(selector).click()


def quick_click(page, selector):
    """Clicks the first visible match where the mouse would, and saves the frames of moving it."""
    if not page.evaluate(_DISPATCH_CLICK, selector):
        page.locator(selector).filter(visible=True).first.click()


def until(page, condition, argument=None):
    """The first true value of a function in the page. Asking once is cheaper than waiting."""
    at_once = page.evaluate(condition, argument)
    return at_once or page.wait_for_function(condition, arg=argument).json_value()


@contextmanager
def hasty(page):
    """Meanwhile the master and the coach run a short search, for tests that judge no move."""
    run = "code => void applejackShell.pyodide.runPython(code)"
    page.evaluate(run, _HURRY)
    try:
        yield
    finally:
        page.evaluate(run, "levels.MASTER, advice.EFFORT, advice.LINES = unhurried")


def press(page, command, click=click):
    click(page, f"[data-do={command}]")


def actions(page):
    return int(page.get_attribute("html", "data-actions"))


def wait_for_actions(page, at_least):
    until(page, "n => document.documentElement.dataset.actions >= n", at_least)


def against_computer(level="easy", seed=1):
    """A new game in which seat 1 is a computer."""
    return seated(Game.new(["Ada", "Bot"], seed=seed), None, level)


def export_game(page):
    with page.expect_download() as download:
        page.locator("[data-do=export]").dispatch_event("click")
    (game,) = read_games(Path(download.value.path()).read_bytes())
    return game


def from_the_menu(page, *commands, click=click):
    click(page, "#menu-button")
    for command in commands:
        click(page, f"dialog[open] [data-do={command}]")


def open_picture(page):
    from_the_menu(page, "share", "share-picture")


def downloaded_picture(page, kind):
    with page.expect_download() as download:
        page.click(f"[data-do=save-picture][data-value={kind}]")
    return download.value


def store(page, entries):
    """Put these keys and texts into the browser's storage, as another tab would."""
    page.evaluate(
        """(entries) => {
          Object.assign(localStorage, entries);
          dispatchEvent(new StorageEvent("storage", {key: null}));
        }""",
        entries,
    )


def play(page, game, action, click=click):
    """Play this action in the open game, which must be `game`. Returns the game that follows."""
    confirm(page, game, action, click)
    wait_for_actions(page, len(game.steps) + 1)
    return game.play(action)


def confirm(page, game, action, click=click):
    match action:
        case Draw() | Keep(None):
            press(page, "draw", click)
        case Keep(tile):
            click(page, f'[data-tile="{tile}"]')
            press(page, "keep", click)
        case Plant(tile, cell) | Pasture(tile, cell):
            click(page, f'[data-tile="{tile}"]')
            click(page, f'[data-seat="{game.position.seat}"] [data-cell={cell}]')
            if isinstance(action, Plant):
                _rotate(page, TILES[tile], action.rotation, click)
            press(page, "plant" if isinstance(action, Plant) else "pasture", click)


def play_turn(page, turn, seat=0):
    """Play a seat's turn, counted from 0, in a game without reserves whose deal is not known.

    It makes a pasture, which is always allowed, and fills the cells in order.
    """
    tile = page.locator("[data-tile]").first
    tile.click()
    before = actions(page)
    click(page, f'[data-seat="{seat}"] [data-cell={CELLS[turn]}]')
    press(page, "pasture")
    wait_for_actions(page, before + 1)


def play_rounds_against_computer(page, rounds):
    """From the start of a game for two, with the computer in seat 1."""
    for turn in range(rounds):
        before = actions(page)
        play_turn(page, turn)
        wait_for_actions(page, before + 2)
        page.wait_for_selector("[data-tile]")


def _rotate(page, tile, rotation, click):
    """Turn the tile until it looks right: the page skips rotations that look alike."""
    shown = None
    for _ in range(6):
        shown = until(page, _ANOTHER_ROTATION, shown)
        if tile.hives_at(int(shown)) == tile.hives_at(rotation):
            return
        press(page, "rotate", click)
    raise AssertionError(f"tile {tile.id} never turned to rotation {rotation}")
