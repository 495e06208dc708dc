"""A first visit on a slow phone, by someone who taps "Play solo" as soon as it has been painted."""

import gzip
import threading
import time
from http import HTTPStatus
from typing import NamedTuple

from playwright.sync_api import Browser

from applejack.site.project import Files
from applejack.site.server import Handler, Server

SLOWDOWN = 4
LATENCY_SECONDS = 0.05
_PACKET = 4096
_PATIENCE_MS = 300_000

_TAP_AT_ONCE = """window.moments = (async () => {
    const painted = (selector) => new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
            if (!document.querySelector(selector)) return;
            watcher.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
        });
        watcher.observe(document, {subtree: true, childList: true});
    });
    const takesTaps = await painted("[data-do=quick-solo]");
    const plays = painted("[data-tile]");
    document.querySelector("[data-do=quick-solo]").click();
    return [performance.timeOrigin, takesTaps, await plays];
})()"""


class SlowVisit(NamedTuple):
    takes_taps: float
    """Seconds since the request, like `plays`."""
    arrived: int
    """The bytes of all files by then, gzipped."""
    plays: float


class _Line(Server):
    """It compresses, and all its connections share one bandwidth."""

    def __init__(self, files: Files, megabits: float) -> None:
        super().__init__(0, _Trickle)
        self.files = {name: gzip.compress(content, 6) for name, content in files.items()}
        self.carried: list[tuple[float, int]] = []
        self._rate = megabits * 1e6 / 8
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, size: int) -> None:
        with self._lock:
            # A sleep that overran is made up for, or the line would be slower than it says.
            self._free_at = due = max(self._free_at, time.time() - 0.01) + size / self._rate
        time.sleep(max(0, due - time.time()))
        self.carried.append((time.time(), size))


class _Trickle(Handler):
    server: _Line

    def send_response(self, code: int, message: str | None = None) -> None:
        time.sleep(LATENCY_SECONDS)
        super().send_response(code, message)
        if code == HTTPStatus.OK:
            self.send_header("Content-Encoding", "gzip")

    def send_body(self, name: str, content: bytes) -> None:
        for start in range(0, len(content), _PACKET):
            packet = content[start : start + _PACKET]
            self.server.carry(len(packet))
            self.wfile.write(packet)


def measure(browser: Browser, files: Files, megabits: float) -> SlowVisit:
    with _Line(files, megabits) as line, browser.new_context(service_workers="block") as context:
        threading.Thread(target=line.serve_forever, args=[0.05], daemon=True).start()
        page = context.new_page()
        page.goto(f"{line.address}nothing")  # So that starting a process is not counted.
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.add_init_script(_TAP_AT_ONCE)
        page.goto(line.address, wait_until="commit")
        moments = page.wait_for_function("moments", timeout=_PATIENCE_MS).json_value()
        line.shutdown()
    began, takes_taps, plays = (moment / 1000 for moment in moments)
    arrived = sum(size for when, size in line.carried if when <= takes_taps)
    return SlowVisit(takes_taps - began, arrived, plays - began)
