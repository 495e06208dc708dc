"""Games as links. Everything is in the fragment, which no server sees. See docs/links.md."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from typing import NamedTuple

from applejack.engine.actions import Action, Draw, Keep, Pasture, Plant
from applejack.engine.errors import N_, ApplejackError
from applejack.engine.game import Game
from applejack.engine.hexes import CELLS
from applejack.engine.reading import read_stored
from applejack.engine.record import FORMAT, Record

KINDS = ("new", "deal", "position", "replay", "game")
VERSION = 1
MAX_LENGTH = 2000
_MAX_CODE = 1750
"""Leaves room for the site's address."""
_MAX_UNPACKED = 20_000

_DRAW, _KEEP = 255, 254
_PASTURE = 6
"""A placement's byte is 7 × cell + rotation, and a pasture takes the seventh rotation."""


class LinkError(ApplejackError):
    """A link cannot be read."""


class NewerLinkError(LinkError):
    """A link that a later release will be able to read."""


class Link(NamedTuple):
    kind: str
    game: Game
    id: str = ""
    """For play by link: which saved game this continues."""
    beat: int | None = None
    chosen_order: bool = False
    """For a new game: the apple tokens are not to be shuffled."""


def fragment(link: Link) -> str:
    record = link.game.record
    if link.kind in ("new", "deal"):
        record = replace(record, actions=(), assisted=False)
    if link.kind != "game":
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
    """The game in a fragment, or None if it holds nothing but settings."""
    if len(text) > MAX_LENGTH:
        raise LinkError(N_("it is longer than any Applejack link"))
    given = parameters(text)
    if given.keys() <= {"lang"}:
        return None
    kinds = [kind for kind in KINDS if kind in given]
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
    header = {"id": link.id, "record": data} | ({"chosen_order": True} if link.chosen_order else {})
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


def _unpack(kind: str, body: bytes) -> Link:
    text, _newline, rest = body.partition(b"\n")
    header = read_stored(text.decode(errors="replace"))
    save_id, data = header.get("id"), header.get("record")
    if not rest or not isinstance(save_id, str) or not isinstance(data, dict):
        raise _altered()
    supply, moves = rest[1 : 1 + rest[0]], rest[1 + rest[0] :]
    if len(moves) % 2 or not re.fullmatch(r"\w{1,32}" if kind == "game" else "", save_id):
        raise _altered()
    actions = [str(_unpack_action(*moves[i : i + 2])) for i in range(0, len(moves), 2)]
    # Version 1 of the link holds version 1 of the record.
    data |= {"format": FORMAT, "version": 1, "supply": [*supply], "actions": actions}
    game = Game.from_record(Record.from_data(data))
    return Link(kind, game, save_id, chosen_order=bool(header.get("chosen_order")))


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
