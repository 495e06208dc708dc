"""What online play needs from the browser. Keys and signatures are in hex."""

from typing import Protocol


class Cipher(Protocol):
    """Whatever is given, none of these raises."""

    def public_key(self, secret: str) -> str | None:
        """None if it is no key."""

    def sign(self, secret: str, text: str) -> str: ...

    def verify(self, public: str, text: str, signature: str) -> bool: ...

    def seal(self, secret: str, text: str, draft: str) -> str:
        """A signed Nostr event as JSON, whose content only this secret opens.

        `draft` is JSON too, with the event's `kind`, `created_at` and `tags`.
        """

    def unseal(self, secret: str, content: str) -> str | None:
        """None if this secret did not seal it."""


class Sockets(Protocol):
    """One socket for each address. They answer through `Post.opened`, `received` and `closed`."""

    def open(self, address: str) -> None: ...

    def send(self, address: str, frame: str) -> None: ...

    def close(self, address: str) -> None:
        """Nothing more is heard from that socket."""
