"""A moment of a game as a picture: the whole table, or one orchard."""

from applejack.engine.scoring import FINAL_DIE
from applejack.ui.kit.markup import Markup, join
from applejack.ui.kit.parts import use
from applejack.ui.pictures import alt, seats
from applejack.ui.pictures.blocks import GAP, Block, at, flowed, padded, stacked
from applejack.ui.pictures.moment import Moment
from applejack.ui.pictures.offer import offer
from applejack.ui.pictures.signs import confined, ems, label, panel
from applejack.ui.pictures.standalone import Picture, legible
from applejack.ui.text import words
from applejack.ui.text.i18n import _

_MARGIN = 22
_HEADER = 72
_NAME_ROOM = 196


def picture(moment: Moment) -> Picture:
    """Two orchards abreast at most, or none could be read in the column of a blog."""
    position = moment.position
    places = [seats.seat(moment, seat) for seat in moment.seats]
    beside = moment.shows_offer and len(places) % 2
    if beside:
        places.append(offer(position, seats.WIDTH))
    width = seats.WIDTH if len(places) == 1 else 2 * seats.WIDTH + GAP
    above = [offer(position, width)] if moment.shows_offer and not beside else []
    whole = stacked([_header(moment, width), *above, flowed(places, width)], width)
    title, alt_text = legible(alt.title(moment)), legible(alt.alt_text(moment))
    return Picture(padded(whole, _MARGIN), title, alt_text, min(position.die, FINAL_DIE))


def _header(moment: Moment, width: float) -> Block:
    position, (when, what) = moment.position, alt.headline(moment)
    room = min(max(26 * ems(when), 18 * ems(what)), width - _NAME_ROOM - 84)
    lines = join(
        label(when, 72, 24, 26, room=room, anchor="start", colour="on-wood", display=True),
        label(what, 72, 52, 18, room=room, anchor="start", colour="on-wood"),
    )
    sign = join(
        panel(room + 84, _HEADER, "dark-wood", "wood", 3),
        use("honey" if position.over else f"die-{position.die}", 37, 36, 1.7),
        confined("headline", room + 80, _HEADER, lines),
    )
    return Block(width, _HEADER, join(sign, at(width, 0, _name(moment))))


def _name(moment: Moment) -> Markup:
    """The game's own, which ends at the origin."""
    room = _NAME_ROOM - GAP
    day = f"{_('Daily deal')}, {words.day(moment.daily)}" if moment.daily else None
    return join(
        label("Applejack", 0, 24 if day else 36, 34, room=room, anchor="end", display=True),
        day and label(day, 0, 56, 15, room=room, anchor="end"),
    )
