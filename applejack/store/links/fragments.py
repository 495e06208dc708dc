"""A link as text, and the way back from whatever a messenger has made of that."""

import re
from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum

from applejack.engine import parsing
from applejack.engine.errors import N_
from applejack.store.links import codes, packing
from applejack.store.links.link import Kind, Link, LinkError, NewerLinkError, TooLongError

VERSION = 3
MAX_LENGTH = 10_000
"""Of a link that arrives, with all that it has picked up on the way."""


class Room(IntEnum):
    """How many characters a code may have, by where its link is going."""

    MESSAGE = 1750
    """Leaves room under 2,000 for the site's address."""
    PAGE = 8000
    """A `src` or an `href`, which no messenger sees. Leaves room under MAX_LENGTH."""


def fragment(link: Link, room: Room = Room.MESSAGE) -> str:
    """Raises TooLongError if the comments do not fit."""
    beat = "" if link.beat is None else str(link.beat)
    for body in _bodies(link):
        code = codes.encode(body, link.kind + beat)
        if len(code) <= room and len(body) < codes.MAX_UNPACKED:
            break
    else:
        if link.game.record.comments and not link.kind.starts_afresh:
            raise TooLongError(N_("the comments do not fit in a link"))
    given = (("beat", link.beat), ("at", link.at))
    more = "".join(f"&{name}={value}" for name, value in given if value is not None)
    return f"{link.kind}={link.version}.{code}{more}"


def _bodies(link: Link) -> Iterator[bytes]:
    """The whole, and then without what the game and its comments can do without."""
    record = link.game.record
    if link.kind.starts_afresh:
        helped = record.assisted and link.beat is not None  # Which says how the score was made.
        record = replace(record, actions=(), assisted=helped, comments={})
    if not link.kind.names_a_save:
        record = replace(record, daily=None)
    yield packing.pack(link, record)
    link = link._replace(revisions={})
    yield packing.pack(link, record)
    yield packing.pack(link, record.without_unknown())


def address_of(link: Link, site: str | None, room: Room = Room.MESSAGE) -> str:
    """With no site to point at, the bare code, which the page takes when it is pasted."""
    return f"{site}#{fragment(link, room)}" if site else fragment(link, room)


def parameter(text: str, name: str) -> str | None:
    """A word such as `go` or `lang` has, without whatever has got stuck to its end."""
    found = re.search(rf"(?:^|[#&?]){name}=([\w-]*)", codes.as_sent(text[:MAX_LENGTH]))
    return found and found[1].rstrip("_-")


def read(text: str) -> Link | None:
    """The game in a fragment, a whole link or a message around one. None if there is none."""
    sent, kinds = codes.as_sent(text[:MAX_LENGTH]), "|".join(Kind)
    found = re.search(rf"({kinds})=+([1-9][0-9]{{0,2}})\.", sent)
    if not found:
        # It may be a kind of link that this release does not know.
        if code := re.search(r"=([1-9][0-9]{0,2})\.[\w-]{40}", sent):
            raise _newer() if int(code[1]) > VERSION else altered()
        if re.search(rf"(?:^|[#&])(?:{kinds})=|(?:{kinds}).{{0,9}}[\w-]{{80}}", sent):
            raise altered()
        return None
    kind, version = Kind(found[1]), int(found[2])
    if version > VERSION:
        raise _newer()
    # Digits that followed the link may have joined the score. The checksum knows which are its own.
    score = re.search("&beat=?([0-9]{1,4})", sent)
    beats = [score[1][:end] for end in range(1, len(score[1]) + 1)] if score else [""]
    decoded = codes.decode(version, sent[found.end() :], (kind + beat for beat in beats))
    if not decoded:
        too_long = len(text) > MAX_LENGTH
        raise LinkError(N_("it is longer than any Applejack link")) if too_long else altered()
    body, beat = decoded[0], decoded[1].removeprefix(kind)
    try:
        link = packing.unpack(kind, body)._replace(beat=int(beat) if beat else None)
        parsing.require(link.version == max(2, version))
    except parsing.DamagedError:
        raise altered() from None
    return Link.to_replay(link.game, _at(link, text, sent)) if kind is Kind.REPLAY else link


def _at(link: Link, text: str, sent: str) -> int | None:
    """A person may change `&at=`. The code's own copy tells that from digits that have joined."""
    if not (found := re.search("&at=?([0-9]{1,9})", sent)):
        return link.at
    digits = found[1]
    meant = f"&at={digits}" in text and int(digits) <= len(link.game.steps)
    return link.at if digits.startswith(str(link.at)) and not meant else int(digits)


def altered() -> LinkError:
    return LinkError(N_("it has been cut short or altered; ask for it again, and copy all of it"))


def _newer() -> LinkError:
    return NewerLinkError(N_("it was made by a newer release of Applejack"))
