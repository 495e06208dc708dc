"""What `applejack build` and `applejack serve` do."""

import threading
import webbrowser
from collections.abc import Iterable
from pathlib import Path

from applejack.site import folder, single_file, website
from applejack.site.cache import write_whole
from applejack.site.project import BuildError
from applejack.site.relays import DEFAULT_RELAYS
from applejack.site.server import DEFAULT_PORT, Server


def build_folder(
    target: Path, relays: Iterable[str] = DEFAULT_RELAYS, address: str | None = None
) -> None:
    folder.check(target)
    folder.write(target, website.build(relays, address))
    print(f"Wrote the site to {target}")


def build_single_file(target: Path, relays: Iterable[str] = DEFAULT_RELAYS) -> None:
    if target.is_dir():
        raise BuildError(f"{target} is a folder. Name a file, such as applejack.html.")
    if target.exists() and not single_file.made(target):
        raise BuildError(f"{target} exists, and was not made by this command. Name a new file.")
    page = single_file.build(relays)
    write_whole(target, page)
    print(f"Wrote {target} ({len(page) / 1e6:.1f} MB)")


def serve(port: int | None, *, open_browser: bool, relays: Iterable[str] = DEFAULT_RELAYS) -> None:
    # The port is taken first, so that a busy one is reported before a long first build.
    with Server(DEFAULT_PORT if port is None else port) as server:
        server.files = website.build(relays)
        print(f"Applejack is at {server.address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()
