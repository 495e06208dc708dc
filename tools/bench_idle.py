"""What sixteen idle games cost on a slow line: python -m tools.bench_idle

Two profiles put sixteen games for two, each on its last turns, on six relays. One of them then
comes back on a line of 1.6 Mbit/s, and every frame that it sends or receives is counted.
"""

import sys
import time
from contextlib import ExitStack

from playwright.sync_api import Page, WebSocket

from applejack import Game
from applejack.bots import choose
from applejack.online.post import MOST_TABLES
from applejack.site import website
from applejack.site.relays import DEFAULT_RELAYS
from tools.browser import chromium, host_game, import_game, open_game, serve
from tools.relay import LocalRelay

MINUTES = 6
"""Long enough for the game in view to be asked for again in full."""
MOST_SECONDS, MOST_KB = 60, 100
_QUIET_SECONDS = 10
_LINE = {
    "downloadThroughput": 200_000,
    "uploadThroughput": 93_750,
    "latency": 150,
    "offline": False,
}


def late_game(seed: int) -> Game:
    game = Game.new(["Ada", "Ben"], seed=seed)
    while game.position.turn < 36:
        game = game.play(choose(game.position, "easy"))
    return game


def count_frames(page: Page) -> list[tuple[float, int]]:
    """When each passed, and its size. The list grows as long as the page is waited on."""
    frames: list[tuple[float, int]] = []

    def note(frame: str | bytes) -> None:
        frames.append((time.monotonic(), len(frame)))

    def watch(socket: WebSocket) -> None:
        socket.on("framesent", note)
        socket.on("framereceived", note)

    page.on("websocket", watch)
    return frames


def main() -> None:
    with ExitStack() as stack:
        relays = [stack.enter_context(LocalRelay()).address for _relay in DEFAULT_RELAYS]
        site, browser = (
            stack.enter_context(serve(website.build(relays))),
            stack.enter_context(chromium()),
        )
        host, guest = (browser.new_page() for _person in range(2))
        for page in (host, guest):
            open_game(page, site.url)
        for seed in range(MOST_TABLES):
            import_game(host, late_game(seed))
            guest.evaluate("link => { location.href = link }", host_game(host))
            guest.click("[data-do=join]")
            host.wait_for_selector("[data-invite]", state="detached")
        guest.wait_for_timeout(5000)
        guest.close()

        line = host.context.new_cdp_session(host)
        line.send("Network.enable")
        line.send("Network.emulateNetworkConditions", _LINE)
        frames = count_frames(host)
        host.reload()
        while not frames or time.monotonic() - frames[-1][0] < _QUIET_SECONDS:
            host.wait_for_timeout(500)
        settled, seconds = len(frames), frames[-1][0] - frames[0][0]
        host.wait_for_timeout((MINUTES * 60 - _QUIET_SECONDS) * 1000)
    at_first = sum(size for _when, size in frames[:settled]) / 1000
    a_minute = sum(size for _when, size in frames[settled:]) / 1000 / MINUTES
    print(f"Settled after {seconds:.1f} s and {at_first:.0f} kB, of at most {MOST_SECONDS} s")
    print(f"Then {a_minute:.1f} kB a minute, of at most {MOST_KB}")
    sys.exit(seconds > MOST_SECONDS or a_minute > MOST_KB)


if __name__ == "__main__":
    main()
