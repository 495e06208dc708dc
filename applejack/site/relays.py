"""The relays through which a site's games are played online. Only the build can name them."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from applejack.site import vendor
from applejack.site.project import BuildError

DEFAULT_RELAYS = (
    "wss://nos.lol",
    "wss://nostr.mom",
    "wss://relay.primal.net",
    "wss://nostr.data.haus",
    "wss://relay.nostr.wirednet.jp",
    "wss://nostr.sathoarder.com",
)
# A WebSocket takes no fragment, and a password would be published with the page.
_ADDRESS = re.compile(r"wss?://(?:[\w.-]+|\[[\da-f:.]+\])(?::\d+)?(?:[/?][^\s#]*)?", re.IGNORECASE)


def checked(addresses: Iterable[str]) -> tuple[str, ...]:
    """Each address once, in the order given."""
    relays = tuple(dict.fromkeys(addresses))
    for address in relays:
        if not _is_relay(address):
            raise BuildError(
                f"{address!r} is not a relay's address. Name one that begins with wss:// or ws://,"
                " such as wss://relay.example.org."
            )
    return relays


def _is_relay(address: str) -> bool:
    with suppress(ValueError):
        return bool(_ADDRESS.fullmatch(address)) and urlsplit(address).port != 0
    return False


def faults(addresses: Iterable[str], kind: int) -> dict[str, str | None]:
    """Why each relay failed to store an event of this kind and give it back, or None if it did."""
    relays = checked(addresses)
    job = {"modules": str(vendor.node_modules()), "relays": relays, "kind": kind}
    command = vendor.node(), Path(__file__).with_name("check_relays.mjs")
    found = json.loads(vendor.run("check the relays", command, given=json.dumps(job)))
    return dict(zip(relays, found, strict=True))
