"""A daily result as a picture. It shows no tile and no move, so it spoils nothing."""

from collections.abc import Mapping
from datetime import date

from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import use
from applejack.ui.pictures.alt import sentences
from applejack.ui.pictures.blocks import Block, at
from applejack.ui.pictures.signs import ems, label, panel
from applejack.ui.pictures.standalone import Picture
from applejack.ui.text import standings, words
from applejack.ui.text.i18n import _

_SIZE = (800, 420)
_CARD = (412, 376)
_MIDDLE, _ROOM = _CARD[0] / 2, _CARD[0] - 32
_COLUMN, _FLOOR, _TALLEST = 54, 290, 74


def picture(
    day: date, score: int, rivals: Mapping[str, int] | None, streak: int, helped: bool = False
) -> Picture:
    story = rivals and standings.story(score, rivals)
    streak_said = words.streak(streak) if streak > 1 else None
    when = " · ".join([words.day(day), *([_("With help")] if helped else [])])
    y, figures = (112 if rivals else 200), 62 * ems(str(score))
    card = join(
        panel(*_CARD, edge="wood", line=4),
        label(_("Daily deal"), _MIDDLE, 32, 30, room=_ROOM, display=True),
        label(when, _MIDDLE, 64, 19, room=_ROOM, colour="soft-ink"),
        use("honey", _MIDDLE - figures / 2 - 4, y - 2, 1.9),
        label(score, _MIDDLE + 24, y, 64),
        label(story, _MIDDLE, 164, 21, room=_ROOM) if story else None,
        _columns(standings.places(score, rivals)) if rivals else None,
        streak_said and label(streak_said, _MIDDLE, 352, 19, room=_ROOM),
    )
    markup = join(
        label("Applejack", 184, 58, 56, room=330, display=True),
        use("title-tree", -20, 128, 1.3),
        at(368, 20, card),
    )
    said = words.score(score, helped)
    title = _("Applejack, daily deal of {date}: {score}", date=words.day(day), score=said)
    facts = [title, *filter(None, (story or None, streak_said))]
    return Picture(Block(*_SIZE, markup), title, sentences(facts), lap=3)


def _columns(order: list[standings.Place]) -> Markup:
    def column(place: standings.Place) -> Markup:
        height = round(_TALLEST * place.score / max(1, order[-1].score))
        fill = "var(--honey)" if place.who == standings.YOU else "var(--line)"
        return join(
            el("rect", x=-17, y=-height, width=34, height=height, rx=5, fill=fill),
            label(place.score, 0, -height - 13, 17),
            use(place.symbol, 0, 22, 1.3),
        )

    left = _MIDDLE - _COLUMN * (len(order) - 1) / 2
    return join(at(left + n * _COLUMN, _FLOOR, column(place)) for n, place in enumerate(order))
