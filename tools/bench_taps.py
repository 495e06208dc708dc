"""How quickly the table answers: python -m tools.bench_taps

Beside another build, the two pages take each turn one after the other, so that whatever else the
machine does falls on both alike.
"""

import argparse
import statistics
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from applejack.site.project import read_tree
from tools.bench_page import SCREENS, TIME_FRAMES, open_page, played
from tools.browser import chromium, import_game, serve

SLOWDOWN = 4
_LATE_FRAME_MS = 25
_PARTS = ("slowed", "unslowed", "animations", "daily")
_THINKING_MS = 1200
"""Long enough for the characters to have gone back to their games."""

_TAPS = {
    "tile": "[data-tile]",
    "cell": ".cell:not([aria-disabled])",
    "rotate": "#rotate",
    "confirm": "#actions .primary",
}

# From the event's own time stamp until a frame has been painted: the first, and the one that shows
# the last change to the page.
_WATCH = """() => {
  let changed = false;
  const everything = {subtree: true, childList: true, attributes: true, characterData: true};
  new MutationObserver(() => (changed = true)).observe(document.getElementById("app"), everything);
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => {
    const shows = changed, channel = new MessageChannel();
    changed = false;
    channel.port1.onmessage = () => resolve([performance.now(), shows]);
    channel.port2.postMessage(0);
  }));
  addEventListener("click", ({timeStamp}) => (window.timed = (async () => {
    const [first] = await painted();
    let last = first;
    for (let frame = 0; frame < 5; frame++) {
      const [time, shows] = await painted();
      if (shows) last = time;
    }
    return [first - timeStamp, last - timeStamp];
  })()), true);
}"""

_RIVALS_HAVE_FINISHED = """() => Object.entries(localStorage)
  .some(([key, text]) => key.includes("rivals:") && text.includes("master"))"""


class Tap(NamedTuple):
    answered: float
    complete: float


def _tap(page: Page, selector: str) -> Tap:
    """A finger on the phone. On the desktop a mouse, whose hovering draws the preview earlier."""
    target = page.locator(selector).first
    (target.tap if page.viewport_size == SCREENS["phone"] else target.click)()
    return Tap(*page.evaluate("timed"))


@contextmanager
def _slowed(page: Page, rate: int) -> Iterator[None]:
    """Only while it is timed: Chromium slows a page by keeping a core busy, even at rest."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    yield
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    devtools.detach()


def _time(pages: list[Page], slowdown: int) -> list[dict[str, list[Tap]]]:
    """Tile, cell, rotate and confirm, through turns 57 to 72 of three four-player games."""
    times: list[dict[str, list[Tap]]] = [defaultdict(list) for _page in pages]
    for seed in range(3):
        for page in pages:
            page.evaluate("localStorage.clear(), dispatchEvent(new StorageEvent('storage'))")
            import_game(page, played(4, 56, seed))
        for _turn in range(16):
            for page, taps in zip(pages, times, strict=True):
                if not page.locator("[data-tile]").count():
                    _tap(page, "#draw")
                with _slowed(page, slowdown):
                    for name, selector in _TAPS.items():
                        taps[name].append(_tap(page, selector))
                # Or its animations would run while the other page is timed.
                page.evaluate("document.getAnimations().forEach((motion) => motion.finish())")
    return times


def taps(browser: Browser, urls: list[str], screen: str, slowdown: int) -> None:
    """Prints the medians of this build, and of any other beside it."""
    pages = [open_page(browser, url, screen) for url in urls]
    for page in pages:
        page.evaluate(_WATCH)
    runs = _time(pages, slowdown)
    for run in runs:
        run["any tap"] = [tap for name in _TAPS for tap in run[name]]
    for name in runs[0]:
        print(f"{screen:8}{slowdown}x  {name:8}", "; beside ".join(_medians(r[name]) for r in runs))
    for page in pages:
        page.close()


def _medians(timed: list[Tap]) -> str:
    answered, complete = (statistics.median(times) for times in zip(*timed, strict=True))
    return f"{answered:4.0f} ms, all drawn {complete:4.0f} ms"


def animations(browser: Browser, url: str, screen: str) -> None:
    """The frames of the two seconds after each of the last 12 moves, and of the finale."""
    page = open_page(browser, url, screen)
    page.evaluate(_WATCH)
    import_game(page, played(4, 64, 0))
    page.evaluate(TIME_FRAMES)
    gaps: dict[str, list[float]] = {"after a move": [], "finale": []}
    while not page.locator("[data-total]").count():
        for selector in _TAPS.values():
            _tap(page, selector)
        over = bool(page.locator("[data-total]").count())
        page.evaluate("gaps.length = 0")
        page.wait_for_timeout(8000 if over else 2000)
        gaps["finale" if over else "after a move"] += page.evaluate("gaps")
    for name, found in gaps.items():
        late = sum(gap > _LATE_FRAME_MS for gap in found)
        rate = 1000 / statistics.mean(found)
        print(f"{screen:8}{name}: {rate:.1f} frames a second, {late} of {len(found)} late")
    page.close()


def daily(browser: Browser, url: str, screen: str) -> None:
    """The first eight turns of the daily deal while the characters play it, and once they have."""
    for rivals in ("playing", "finished"):
        page = open_page(browser, url, screen)
        page.evaluate("location.hash = 'go=daily'")
        page.click("[data-do=play-daily]")
        if rivals == "finished":
            page.wait_for_function(_RIVALS_HAVE_FINISHED, polling=500, timeout=600_000)
        page.evaluate(_WATCH)
        timed = []
        for _turn in range(8):
            for selector in _TAPS.values():
                page.wait_for_timeout(_THINKING_MS)
                if page.locator(selector).first.is_visible():
                    timed.append(_tap(page, selector))
        assert page.evaluate(_RIVALS_HAVE_FINISHED) == (rivals == "finished")
        print(f"{screen:8}daily deal, the characters {rivals}: {_medians(timed)}")
        page.close()


def main() -> None:
    parser = argparse.ArgumentParser(description="How quickly the table answers.")
    parser.add_argument("--only", choices=_PARTS)
    parser.add_argument("--beside", type=Path, metavar="FOLDER", help="another build to time")
    asked = parser.parse_args()
    parts = [asked.only] if asked.only else _PARTS
    with ExitStack() as stack:
        browser, urls = stack.enter_context(chromium()), [stack.enter_context(serve()).url]
        if asked.beside:
            urls.append(stack.enter_context(serve(read_tree(asked.beside))).url)
        print(f"Chromium {browser.version}")
        for screen in SCREENS:
            if "slowed" in parts:
                taps(browser, urls, screen, SLOWDOWN)
            if "unslowed" in parts:
                taps(browser, urls, screen, 1)
            if "animations" in parts:
                animations(browser, urls[0], screen)
            if "daily" in parts:
                daily(browser, urls[0], screen)


if __name__ == "__main__":
    main()
