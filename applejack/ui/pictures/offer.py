"""What a reader needs to judge a move: the tiles on offer, and what is coming."""

from collections.abc import Iterator, Sequence

from applejack.engine.box import VARIETIES, Tile
from applejack.engine.position import Position
from applejack.ui.kit import tiles
from applejack.ui.kit.markup import join
from applejack.ui.kit.parts import use
from applejack.ui.pictures.blocks import Block, at, flowed, stacked
from applejack.ui.pictures.signs import label, panel, tag
from applejack.ui.text.i18n import _
from applejack.ui.text.prospects import Wait, wait_for

_PITCH = 92
_TRAY_HEIGHT = 136
_STRIP = (500, 98)
_ABOVE = 11
"""How far a tag stands out over its panel."""


def offer(position: Position, width: float) -> Block:
    on_offer = [*_trays(position, most=int(width - 16) // _PITCH), _supply(position)]
    ahead = [_harvests(position)]
    if next_tiles := coming(position):
        ahead.append(_coming(next_tiles))
    return stacked([flowed(on_offer, width), flowed(ahead, width)], width)


def harvests(position: Position) -> dict[str, Wait]:
    """Each variety's next one, the soonest first, for the player to move."""
    waits = {v: wait_for(position, position.seat, position.next_harvest(v)) for v in VARIETIES}
    return dict(sorted(waits.items(), key=lambda item: item[1].turns or position.last_turn + 2))


def coming(position: Position) -> tuple[Tile, ...]:
    """What lies ready for the mover's next turn, and is not on offer already."""
    turn = position.turn + position.players
    lying = position.lying_for(turn) if turn <= position.last_turn else ()
    return tuple(tile for tile in lying if tile not in position.offer)


def _trays(position: Position, most: int) -> Iterator[Block]:
    """A tile that has been drawn must be placed, and so is all that there is to choose."""
    if position.drawn:
        places: dict[str, Sequence[Tile]] = {_("Drawn"): [position.drawn]}
    elif position.space.troughs:
        places = {
            _("Trough {number}", number=trough + 1): position.troughs[trough]
            for trough in position.open_troughs
        }
    else:
        places = {_("Centre"): position.centre}
    for name, held in places.items():
        for first in range(0, len(held), most):
            yield _tray(name, held[first : first + most])


def _tray(name: str, held: Sequence[Tile]) -> Block:
    width = _PITCH * len(held) + 16
    faces = (
        at(8 + _PITCH * (index + 0.5), 66, tiles.face(tile), tag(tile.price, 0, 52, "honey"))
        for index, tile in enumerate(held)
    )
    return _named(
        name,
        Block(width, _TRAY_HEIGHT, join(panel(width, _TRAY_HEIGHT, "dark-wood", "wood", 3), faces)),
    )


def _supply(position: Position) -> Block:
    pile = at(_PITCH / 2, 63, use("supply"), tag(len(position.unseen), 0, 55))
    return _named(_("Supply"), Block(_PITCH, _TRAY_HEIGHT, pile))


def _harvests(position: Position) -> Block:
    stops = (
        at(
            46 + 68 * index,
            0,
            use(f"apple-{variety}", 0, 42, 1.4),
            label(wait.brief, 0, 77, 17, room=64, colour="ink" if wait.turns == 1 else "soft-ink"),
        )
        for index, (variety, wait) in enumerate(harvests(position).items())
    )
    return _named(_("Next harvests"), Block(*_STRIP, join(panel(*_STRIP, "parchment"), stops)))


def _coming(held: Sequence[Tile]) -> Block:
    widest, height = _STRIP
    pitch = min(70, (widest - 24) / len(held))
    width = max(2 * 70, pitch * len(held)) + 24
    faces = (
        at(
            width / 2 + pitch * (n - (len(held) - 1) / 2),
            53,
            tiles.face(tile),
            scale=pitch / _PITCH,
        )
        for n, tile in enumerate(held)
    )
    return _named(
        _("Next turn"), Block(width, height, join(panel(width, height, "parchment"), faces))
    )


def _named(name: str, block: Block) -> Block:
    markup = at(0, _ABOVE, block.markup, tag(name, block.width / 2, 0))
    return Block(block.width, block.height + _ABOVE, markup)
