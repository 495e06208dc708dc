"""Games as links. Everything is in the fragment, which no server sees. See docs/links.md."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from enum import StrEnum
from typing import Any, NamedTuple

from applejack.engine.actions import Action, Draw, Keep, Pasture, Plant
from applejack.engine.errors import N_, ApplejackError
from applejack.engine.game import Game
from applejack.engine.hexes import CELLS
from applejack.engine.reading import read_stored
from applejack.engine.record import FORMAT, Record
from applejack.store.fields import MALFORMED, read_origin, write_origin
from applejack.store.ids import new_id, trunk
from applejack.store.origin import Campaign, Challenge, Guest, Origin, Own, Practice, Watched
from applejack.store.saves import Save, true_origin
from applejack.store.setup import Setup, same_deal

VERSION = 1
MAX_LENGTH = 2000
_MAX_CODE = 1750
"""Leaves room for the site's address."""
_MAX_UNPACKED = 20_000

_FLAGS = ("chosen_order", "anonymous", "by_link")
_DRAW, _KEEP = 255, 254
_PASTURE = 6
"""A placement's byte is 7 × cell + rotation, and a pasture takes the seventh rotation."""


class LinkError(ApplejackError):
    """A link cannot be read."""


class NewerLinkError(LinkError):
    """A link that a later release will be able to read."""


class Kind(StrEnum):
    NEW = "new"
    DEAL = "deal"
    POSITION = "position"
    REPLAY = "replay"
    GAME = "game"


class Link(NamedTuple):
    kind: Kind
    game: Game
    id: str = ""
    """Which saved game a `game` link continues."""
    beat: int | None = None
    chosen_order: bool = False
    """The apple tokens are not to be shuffled."""
    anonymous: bool = False
    """The game came to its sender as a bare record, so the id may mean nothing to the reader."""
    origin: Origin | None = None
    """Only a link to one's own other device says where the game came from."""
    by_link: bool = False

    @classmethod
    def to_friend(cls, save: Save) -> "Link":
        identity = save.identity or trunk(save.id)
        return cls(Kind.GAME, save.game, identity, anonymous=save.identity is None)

    @classmethod
    def to_own_device(cls, save: Save) -> "Link":
        return cls.to_friend(save)._replace(
            origin=save.origin, chosen_order=save.chosen_order, by_link=save.by_link
        )

    def to_save(self) -> Save:
        """The game as its reader gets it."""
        match self.kind:
            case Kind.NEW:
                return Save.dealt(Setup.like(self.game.record, self.chosen_order), Own())
            case Kind.DEAL:
                game = same_deal(self.game).amended(daily=None)
                return Save.new(game, Own() if self.beat is None else Challenge(self.beat))
            case Kind.POSITION:
                return Save.new(self.game, Practice())
            case Kind.REPLAY:
                return Save(self.game, Watched(), new_id(), None)
        save = Save(self.game, Own(), self.id, None if self.anonymous else self.id)
        if self.origin:
            origin = true_origin(self.origin, self.game)
            return replace(
                save, origin=origin, chosen_order=self.chosen_order, by_link=self.by_link
            )
        # A solo game that arrives from a friend may be anybody's.
        solo = self.game.position.players == 1
        return replace(save, origin=Guest()) if solo else replace(save, by_link=True)


def fragment(link: Link) -> str:
    record = link.game.record
    if link.kind in (Kind.NEW, Kind.DEAL):
        record = replace(record, actions=(), assisted=False)
    if link.kind != Kind.GAME:
        record = replace(record, daily=None)
    beat = "" if link.beat is None else str(link.beat)
    body = _pack(link, record)
    code = _encode(body, link.kind + beat)
    if len(code) > _MAX_CODE or len(body) >= _MAX_UNPACKED:
        # Only other programs' keys can make it this long, and the game plays the same without.
        code = _encode(_pack(link, record.without_unknown()), link.kind + beat)
    return f"{link.kind}={VERSION}.{code}" + (f"&beat={beat}" if beat else "")


def parameters(text: str) -> dict[str, str]:
    pairs = (part.partition("=") for part in text.removeprefix("#").split("&"))
    return {key: value for key, _equals, value in pairs if key}


def read(text: str) -> Link | None:
    """The game in a fragment, or None if it names only a language or a screen."""
    if len(text) > MAX_LENGTH:
        raise LinkError(N_("it is longer than any Applejack link"))
    given = parameters(text)
    if given.keys() <= {"lang", "go"}:
        return None
    kinds = [kind for kind in Kind if kind in given]
    parts = re.fullmatch(r"([1-9][0-9]{0,2})\.(.*)", given[kinds[0]]) if len(kinds) == 1 else None
    beat = given.get("beat", "")
    if not parts or not re.fullmatch("[0-9]{0,4}", beat):
        raise _altered()
    if int(parts[1]) > VERSION:
        raise NewerLinkError(N_("it was made by a newer release of Applejack"))
    link = _unpack(kinds[0], _decode(parts[2], kinds[0] + beat))
    return link._replace(beat=int(beat) if beat else None)


def _encode(body: bytes, context: str) -> str:
    packed = zlib.compress(body, 9, wbits=-15)
    return _base64(_checksum(packed, context) + packed)


def _decode(code: str, context: str) -> bytes:
    try:
        raw = urlsafe_b64decode(code + "=" * (-len(code) % 4))
        if _base64(raw) != code or raw[:4] != _checksum(raw[4:], context):
            raise _altered()
        unpacker = zlib.decompressobj(wbits=-15)
        body = unpacker.decompress(raw[4:], _MAX_UNPACKED)
    except (ValueError, zlib.error):
        raise _altered() from None
    if not unpacker.eof:
        raise _altered()
    return body


def _base64(raw: bytes) -> str:
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _checksum(packed: bytes, context: str) -> bytes:
    return zlib.crc32(context.encode() + packed).to_bytes(4, "big")


def _pack(link: Link, record: Record) -> bytes:
    data = record.to_data()
    for implied in ("format", "version", "supply", "actions"):
        del data[implied]
    header: dict[str, object] = {"id": link.id, "record": data}
    header |= {flag: True for flag in _FLAGS if getattr(link, flag)}
    if link.origin:
        header["origin"] = write_origin(link.origin)
    actions = b"".join(map(_pack_action, record.actions))
    # A lone surrogate in a name becomes its JSON escape.
    text = json.dumps(header, ensure_ascii=False, separators=(",", ":")).encode(
        errors="backslashreplace"
    )
    return text + b"\n" + bytes([len(record.supply), *record.supply]) + actions


def _pack_action(action: Action) -> bytes:
    match action:
        case Plant(tile, cell, rotation):
            return bytes([7 * CELLS.index(cell) + rotation, tile])
        case Pasture(tile, cell):
            return bytes([7 * CELLS.index(cell) + _PASTURE, tile])
        case Keep(kept):
            return bytes([_KEEP, kept or 0])
        case Draw():
            return bytes([_DRAW, 0])


def _unpack(kind: Kind, body: bytes) -> Link:
    text, _newline, rest = body.partition(b"\n")
    header = read_stored(text.decode(errors="replace"))
    save_id, data = header.get("id"), header.get("record")
    if not rest or not isinstance(save_id, str) or not isinstance(data, dict):
        raise _altered()
    supply, moves = rest[1 : 1 + rest[0]], rest[1 + rest[0] :]
    if len(moves) % 2 or not re.fullmatch(r"\w{1,32}" if kind == Kind.GAME else "", save_id):
        raise _altered()
    actions = [str(_unpack_action(*moves[i : i + 2])) for i in range(0, len(moves), 2)]
    # Version 1 of the link holds version 1 of the record.
    data |= {"format": FORMAT, "version": 1, "supply": [*supply], "actions": actions}
    game = Game.from_record(Record.from_data(data))
    chosen_order, anonymous, by_link = (bool(header.get(flag)) for flag in _FLAGS)
    origin = _origin(header["origin"], game) if "origin" in header else None
    return Link(kind, game, save_id, None, chosen_order, anonymous, origin, by_link)


def _origin(data: Any, game: Game) -> Origin:
    try:
        origin = read_origin(data, game.record.daily)
    except MALFORMED:
        raise _altered() from None
    if isinstance(origin, Campaign) and game.position.players > 1:
        raise _altered()
    return origin


def _unpack_action(kind: int, tile: int) -> Action:
    if kind in (_DRAW, _KEEP):
        return Draw() if kind == _DRAW else Keep(tile or None)
    index, rotation = divmod(kind, 7)
    if index >= len(CELLS):
        raise _altered()
    return (
        Pasture(tile, CELLS[index]) if rotation == _PASTURE else Plant(tile, CELLS[index], rotation)
    )


def _altered() -> LinkError:
    return LinkError(N_("it has been cut short or altered; ask for it again, and copy all of it"))
