"""Long work, memory and many saved games, in Chromium. tools/bench_taps.py times the taps.

python -m tools.bench_page [frames] [memory] [shelf]
"""

import json
import statistics
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from time import perf_counter

from playwright.sync_api import Browser, Page, ViewportSize

from applejack import Game
from applejack.bots import choose
from applejack.store.saves.origin import Own
from applejack.store.saves.save import Save
from tools.browser import chromium, import_game, open_game, serve, wait_until_ready

SCREENS = {
    "phone": ViewportSize(width=360, height=640),
    "desktop": ViewportSize(width=1366, height=768),
}

# From the event's own time stamp until the frame that shows the answer has been painted.
_TIME_TAPS = """() => {
  window.taps = [];
  addEventListener("click", (event) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => taps.push(performance.now() - event.timeStamp);
    channel.port2.postMessage(0);
  }), true);
}"""

TIME_FRAMES = """() => {
  window.gaps = [];
  let last = performance.now();
  (function frame() {
    const now = performance.now();
    gaps.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  })();
}"""

_PLAY_TO_THE_END = """async () => {
  const click = (selector) => document.querySelector(selector).click();
  while (document.querySelector("[data-tile], [data-do=draw]")) {
    if (!document.querySelector("[data-tile]")) click("[data-do=draw]");
    click("[data-tile]");
    click(".cell:not([aria-disabled])");
    click("#plant:not([aria-disabled]), #pasture.primary");
    await new Promise(requestAnimationFrame);
  }
}"""


def played(players: int, turns: int, seed: int) -> Game:
    game = Game.new(["Ada", "Bo", "Cy", "Di"][:players], seed=seed)
    while game.position.turn < turns:
        game = game.play(choose(game.position, "medium"))
    return game


def open_page(browser: Browser, url: str, screen: str = "desktop") -> Page:
    touch = screen == "phone"
    page = browser.new_page(viewport=SCREENS[screen], has_touch=touch, service_workers="block")
    open_game(page, url)
    return page


def frames(browser: Browser, url: str) -> None:
    """The longest wait for a frame while four masters play, and during a review."""
    page = open_page(browser, url)
    record = played(4, 40, 1).record
    masters = tuple(player._replace(computer="master") for player in record.players)
    import_game(page, Game.from_record(replace(record, players=masters)))
    page.evaluate(TIME_FRAMES)
    page.wait_for_selector("[data-total]", timeout=600_000)
    print(f"Longest frame gap, 36 turns of masters: {page.evaluate('Math.max(...gaps)'):.0f} ms")
    began = perf_counter()
    page.click(".other-ways [data-do=replay]")
    page.evaluate("gaps.length = 0")
    page.wait_for_function("document.querySelector('.moment')")
    print(f"First grade of a review: {perf_counter() - began:.1f} s")
    page.wait_for_selector("[data-do=sum-up]", timeout=600_000)
    seconds, longest = perf_counter() - began, page.evaluate("Math.max(...gaps)")
    print(f"Review of one seat of four: {seconds:.1f} s, longest frame gap {longest:.0f} ms")
    page.close()


def memory(browser: Browser, url: str) -> None:
    """What is left after each four-player game, once both garbage collectors have run."""
    page = open_page(browser, url)
    devtools = page.context.new_cdp_session(page)
    print("Game  WebAssembly MB  Python objects  JavaScript MB  DOM nodes")
    for number in range(1, 13):
        import_game(page, played(4, 0, number))
        page.evaluate(_PLAY_TO_THE_END)
        objects = page.evaluate(
            "applejackShell.pyodide.runPython('import gc; gc.collect(); len(gc.get_objects())')"
        )
        devtools.send("HeapProfiler.collectGarbage")
        wasm = page.evaluate("applejackShell.pyodide._module.HEAP8.length") / 1e6
        heap = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
        nodes = devtools.send("Memory.getDOMCounters")["nodes"]
        print(f"{number:4}  {wasm:14.1f}  {objects:14}  {heap:13.1f}  {nodes:9}")
    page.close()


def shelf(browser: Browser, url: str) -> None:
    """The start with no other saved game and with a thousand, and then the list."""
    pages = {count: open_page(browser, url) for count in (0, 1000)}
    starts: dict[int, list[float]] = {count: [] for count in pages}
    for count, page in pages.items():
        _fill_shelf(page, count)
    for _round in range(7):
        for count, page in pages.items():
            page.reload()
            wait_until_ready(page)
            starts[count].append(page.evaluate("performance.now()"))
    for count, times in starts.items():
        print(f"Start with {count} saved games: median {statistics.median(times):.0f} ms")
    page = pages[1000]
    page.evaluate(_TIME_TAPS)
    steps = {
        "more": "main [data-value=more]",
        "list": "main [data-value=shelf]",
        "next page": "[data-do=shelf-page][data-value='1']",
        "back": "[data-do=back]",
        "statistics": "[data-value=statistics]",
    }
    for name, selector in steps.items():
        page.click(selector)
        page.wait_for_timeout(500)
        print(f"With 1000 games, {name}: {page.evaluate('taps.at(-1)'):.0f} ms")
    for page in pages.values():
        page.close()


@cache
def _saves() -> list[str]:
    return [Save.new(played(n, 19 * n, n), Own()).to_text() for n in range(1, 5)]


def _fill_shelf(page: Page, count: int) -> None:
    saves = {f"applejack:game:{n:012x}": _saves()[n % 4] for n in range(count)}
    page.evaluate(f"Object.assign(localStorage, {json.dumps(saves)}), null")


BENCHMARKS: dict[str, Callable[[Browser, str], None]] = {
    benchmark.__name__: benchmark for benchmark in (frames, memory, shelf)
}


def main(names: list[str]) -> None:
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"There is no benchmark {min(unknown)}. Choose from: {', '.join(BENCHMARKS)}")
    with serve() as site, chromium() as browser:
        print(f"Chromium {browser.version}")
        for name in names or BENCHMARKS:
            BENCHMARKS[name](browser, site.url)


if __name__ == "__main__":
    main(sys.argv[1:])
