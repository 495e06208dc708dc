"""A link as bytes."""

import json
import re
from dataclasses import replace

from applejack.engine import parsing
from applejack.engine.actions import Action, Draw, Keep, Pasture, Plant
from applejack.engine.game import Game
from applejack.engine.hexes import CELLS
from applejack.engine.record import FORMAT, Record
from applejack.store.links.link import Kind, Link
from applejack.store.saves.notes import SEATS
from applejack.store.saves.origin import (
    Campaign,
    Origin,
    read_origin,
    write_origin,
)
from applejack.store.saves.save import read_revisions
from applejack.store.saves.seat import Role, Seat, read_seat, write_seat
from applejack.store.saves.sharing import HERE, ByLink, Sharing

_DRAW, _KEEP = 255, 254
_PASTURE = 6
"""A placement's byte is 7 × cell + rotation, and a pasture takes the seventh rotation."""


def pack(link: Link, record: Record) -> bytes:
    data = record.to_data()
    for implied in ("format", "supply", "actions"):
        del data[implied]
    if record.version == 1:
        del data["version"]
    header: dict[str, object] = {"id": link.id, "record": data}
    flags = {
        "chosen_order": link.chosen_order,
        "anonymous": link.anonymous,
        "fallback": link.fallback,
        "by_link": isinstance(link.sharing, ByLink),
    }
    header |= {name: True for name, on in flags.items() if on}
    if link.origin:
        header["origin"] = write_origin(link.origin)
    if link.seat:
        header["seat"] = write_seat(link.seat)
    if link.sender is not None:
        header["sender"] = link.sender
    if link.at is not None:
        header["at"] = link.at
    if link.revisions:
        header["revisions"] = link.revisions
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


def unpack(kind: Kind, body: bytes) -> Link:
    text, _newline, rest = body.partition(b"\n")
    header = parsing.json_fields(text.decode(errors="replace"))
    save_id, data = parsing.text(header.get("id")), parsing.fields(header.get("record"))
    parsing.require(rest and re.fullmatch(r"\w{1,32}" if kind.names_a_save else "", save_id))
    supply, moves = rest[1 : 1 + rest[0]], rest[1 + rest[0] :]
    parsing.require(len(moves) % 2 == 0)
    actions = [str(_unpack_action(*moves[i : i + 2])) for i in range(0, len(moves), 2)]
    data = {"version": 1, **data, "format": FORMAT, "supply": [*supply], "actions": actions}
    game = Game.from_record(Record.from_stored(data))
    sharing, at = _sharing(kind, header, game), header.get("at")
    return Link(
        kind,
        game,
        save_id,
        chosen_order=bool(header.get("chosen_order")),
        anonymous=bool(header.get("anonymous")) and not isinstance(sharing, Seat),
        origin=_origin(header["origin"], game) if "origin" in header else None,
        sharing=sharing,
        at=at if kind is Kind.REPLAY and type(at) is int else None,
        revisions=read_revisions(header.get("revisions")),
        sender=parsing.optional(lambda seat: parsing.whole(seat, SEATS), header.get("sender")),
        fallback=bool(header.get("fallback")),
    )


def _sharing(kind: Kind, header: parsing.Fields, game: Game) -> Sharing:
    if kind is Kind.JOIN or (kind is Kind.GAME and header.get("seat") is not None):
        seat = read_seat(header.get("seat"), game.record.players)
        if kind is not Kind.JOIN:
            # Keys arrive only by an invitation, which asks before it connects.
            return Seat(seat.number, by_link=seat.by_link, notes=seat.notes)
        # Only a link to one's own device has an origin. Earlier invitations named no role.
        role = seat.role if "origin" in header or not seat.keys else Role.CLAIMING
        return replace(seat, vouches={}, rematch=False, role=role)
    return ByLink() if header.get("by_link") else HERE


def _origin(value: object, game: Game) -> Origin:
    origin = read_origin(parsing.fields(value), game.record.daily)
    parsing.require(game.position.players == 1 or not isinstance(origin, Campaign))
    return origin


def _unpack_action(kind: int, tile: int) -> Action:
    if kind in (_DRAW, _KEEP):
        return Draw() if kind == _DRAW else Keep(tile or None)
    index, rotation = divmod(kind, 7)
    parsing.require(index < len(CELLS))
    return (
        Pasture(tile, CELLS[index]) if rotation == _PASTURE else Plant(tile, CELLS[index], rotation)
    )
