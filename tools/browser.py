"""The built site on loopback, and a Chromium to open it: for browser tests and benchmarks.

with serve() as site, chromium() as browser:
    page = browser.new_page()
    open_game(page, site.url)
"""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from playwright.sync_api import Browser, FilePayload, Frame, Page, Playwright, sync_playwright

from applejack import Game
from applejack.site import website
from applejack.site.server import Handler, Server
from tools.environment import chromium_on_path

# GitHub Pages serves a project under its name, so nothing may rely on being at the root.
SUB_PATH = "games/applejack/"
START_TIMEOUT_MS = 120_000
NO_ANSWER = "ws://127.0.0.1:9"
"""In place of the default relays, which no test may reach. Browsers refuse to dial this port."""
_LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
# Every window would start a process for its address bar. This list replaces Playwright's, so it
# repeats what there keeps the browser off the network, and its pages responsive to input.
_UNWANTED = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "AimEnabled", "LensOverlay", "MediaRouter"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PreconnectToSearch", "PaintHolding", "DestroyProfileOnBrowserClose"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "ThirdPartyStoragePartitioning"),
)


class Site(Server):
    """A server that can be watched, given another version, and made to fail."""

    def __init__(self) -> None:
        super().__init__(0, _WatchedHandler)
        self.url = self.address + SUB_PATH
        self.sent: list[str] = []
        self.break_off: str | None = None  # Files whose names end like this stop half way.

    def publish(self, files: Mapping[str, bytes], path: str = SUB_PATH) -> None:
        """Replace whatever is served under `path`."""
        others = {name: data for name, data in self.files.items() if not name.startswith(path)}
        self.files = others | {path + name: data for name, data in files.items()}

    def stop(self) -> None:
        self.shutdown()
        self.server_close()


class _WatchedHandler(Handler):
    server: Site

    def send_body(self, name: str, content: bytes) -> None:
        self.server.sent.append(name)
        broken = self.server.break_off and name.endswith(self.server.break_off)
        super().send_body(name, content[: len(content) // 2] if broken else content)


@contextmanager
def serve(files: Mapping[str, bytes] | None = None) -> Iterator[Site]:
    """Serve these files, or a fresh build, at `.url`."""
    site = Site()
    threading.Thread(target=site.serve_forever, args=[0.05], daemon=True).start()
    try:
        site.publish(website.build([NO_ANSWER]) if files is None else files)
        yield site
    finally:
        site.stop()


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    """The Chromium on PATH, or else Playwright's own."""
    with sync_playwright() as playwright, launch(playwright, *flags) as browser:
        yield browser


def launch(playwright: Playwright, *flags: str, program: str | None = None) -> Browser:
    lean = ["--disable-gpu", "--disable-quic", f"--disable-features={','.join(_UNWANTED)}"]
    return playwright.chromium.launch(
        executable_path=program or chromium_on_path(), args=[*lean, _LOOPBACK_ONLY, *flags]
    )


def wait_until_ready(page: Page | Frame) -> None:
    """Wait for the game to take input. If the start fails, say why at once."""
    settled = "html[data-state=ready], html[data-state=error]"
    page.wait_for_selector(settled, state="attached", timeout=START_TIMEOUT_MS)
    if page.get_attribute("html", "data-state") == "error":
        raise RuntimeError(f"The game did not start: {page.text_content('#shell-status')}")


def open_game(page: Page, url: str) -> None:
    page.goto(url)
    wait_until_ready(page)


def import_file(page: Page | Frame, content: bytes) -> None:
    """Choose a file to import, and wait until the page has opened or refused it."""
    file = FilePayload(name="game.json", mimeType="application/json", buffer=content)
    page.set_input_files("[data-do=import]", file)
    page.wait_for_function("!document.querySelector('[data-do=import]').files.length")


def host_game(page: Page | Frame, seat: int = 1) -> str:
    """Take the open game online, and return the invitation for this seat."""
    page.locator("[data-do=host]").dispatch_event("click")
    invitation = page.locator(f'[data-invite="{seat}"][data-link]')
    link = invitation.get_attribute("data-link")
    invitation.evaluate("element => element.closest('dialog')?.close()")
    return str(link)


def wait_for_connection(page: Page | Frame, state: str = "up") -> None:
    page.wait_for_selector(f"html[data-connection={state}]", state="attached")


def import_game(page: Page | Frame, game: Game) -> None:
    import_file(page, game.to_json().encode())
