"""How soon a move reaches a friend, through a relay on loopback: python -m tools.bench_online

Both profiles are on this machine, so they share its clock and its cores. A move has arrived with
`data-actions`, and is then shown for half a second before the friend may choose a tile.
"""

import statistics
import sys

from playwright.sync_api import Page, ViewportSize

from applejack import Game
from applejack.engine.hexes import CELLS
from applejack.site import website
from tools.browser import chromium, host_game, import_game, open_game, serve, wait_for_connection
from tools.relay import LocalRelay

MOVES = 20
MOST_MS = 1000
_PHONE = ViewportSize(width=360, height=640)
_SIGNS = ("data-actions", "[data-tile]")

_NOTE_CLICKS = 'addEventListener("click", () => (window.clicked = Date.now()), true)'
_WATCH = """(actions) => {
  const when = (holds) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!holds()) return;
      observer.disconnect();
      resolve(Date.now());
    });
    observer.observe(document, {subtree: true, childList: true, attributes: true});
    setTimeout(resolve, 60_000, Infinity);
  });
  window.arrived = Promise.all([
    when(() => document.documentElement.dataset.actions >= actions),
    when(() => document.querySelector("[data-tile]")),
  ]);
}"""


def time_turn(mover: Page, friend: Page, turn: int) -> list[float]:
    """Milliseconds from confirming a pasture until the friend's page has each of the signs."""
    mover.locator("[data-tile]").first.click()
    mover.click(f'[data-seat="{turn % 2}"] [data-cell={CELLS[turn // 2]}]')
    friend.evaluate(_WATCH, turn + 1)
    mover.click("[data-do=pasture]")
    return [moment - mover.evaluate("clicked") for moment in friend.evaluate("arrived")]


def main() -> None:
    with (
        LocalRelay() as relay,
        serve(website.build([relay.address])) as site,
        chromium() as browser,
    ):
        pages = host, guest = [
            browser.new_page(service_workers="block", viewport=_PHONE) for _ in range(2)
        ]
        open_game(host, site.url)
        import_game(host, Game.new(["Ada", "Ben"], seed=1))
        open_game(guest, host_game(host))
        guest.click("[data-do=join]")
        for page in pages:
            wait_for_connection(page)
            page.evaluate(_NOTE_CLICKS)
        turns = [time_turn(pages[n % 2], pages[1 - n % 2], n) for n in range(MOVES)]
        print(f"Chromium {browser.version}, {len(turns)} moves")
    for sign, times in zip(_SIGNS, zip(*turns, strict=True), strict=True):
        print(f"{sign:13} median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")
    if max(arrived for arrived, _playable in turns) > MOST_MS:
        sys.exit(f"A move took more than {MOST_MS} ms to arrive.")


if __name__ == "__main__":
    main()
