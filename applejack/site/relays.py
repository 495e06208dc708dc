"""The relays through which a site's games are played online. Only the build can name them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import urlsplit

from applejack.site.project import BuildError

DEFAULT_RELAYS = (
    "wss://nos.lol",
    "wss://nostr.mom",
    "wss://relay.primal.net",
    "wss://nostr.oxtr.dev",
    "wss://relay.snort.social",
    "wss://relay.damus.io",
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
