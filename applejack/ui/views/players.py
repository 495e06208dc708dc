"""The people at the table: their honey, their scores and their orchards."""

from collections.abc import Sequence

from applejack.engine import events as ev
from applejack.engine.game import Step
from applejack.engine.position import Position
from applejack.engine.record import Player
from applejack.ui import narration, words
from applejack.ui.i18n import _
from applejack.ui.markup import Markup, classes, el, join
from applejack.ui.views import ground, log, orchard, scorepad, tiles
from applejack.ui.views.parts import button, described, icon, note, piece


def chips(position: Position, players: tuple[Player, ...]) -> Markup:
    names = words.names(players)

    def chip(seat: int) -> Markup:
        honey, score = position.honey[seat], position.scores[seat].total
        to_move = seat == position.seat and not position.over
        # The stylesheet counts up to --count, and shows that in place of the text.
        counter = el("b", el("span", honey), class_="counter", style=f"--count:{honey}")
        return button(
            "sheet",
            described(
                narration.standing(position, seat, names[seat]),
                el(
                    "span",
                    players[seat].computer and icon("computer"),
                    el("bdi", names[seat]),
                    class_="name",
                ),
                el("span", piece("honey"), counter, class_="purse"),
                el(
                    "span",
                    icon("star"),
                    score,
                    class_="score",
                    title=_("Score if the game ended now"),
                ),
            ),
            value=f"seat:{seat}",
            look=classes("player", f"seat-{seat}", to_move=to_move),
            id=f"player-{seat}",
            aria_current=to_move or None,
            aria_haspopup="dialog",
        )

    return el("div", map(chip, range(len(players))), class_=f"players of-{len(players)}")


def others(
    position: Position, names: tuple[str, ...], shown: int | None, events: tuple[ev.Event, ...]
) -> Markup:
    """Every orchard but the one in the middle. That one is only put aside: redrawing it costs."""

    def figure(seat: int) -> Markup:
        own = position.orchards[seat]
        lit = join(ground.flourishes(own, seat, events)) if seat != shown else None
        overlay = el("g", lit, id=f"flourishes-small-{position.turn}-{seat}") if lit else None
        return el(
            "figure",
            orchard.small(own, seat, names[seat], overlay),
            el("figcaption", el("bdi", names[seat])),
            id=f"other-{seat}",
            data_seat=None if seat == shown else seat,
            data_do="sheet",
            data_value=f"seat:{seat}",
            class_="aside" if seat == shown else None,
            aria_hidden=seat == shown or None,
        )

    return el("div", map(figure, range(len(names))), class_=f"others of-{len(names)}")


def details(position: Position, steps: Sequence[Step], seat: int, name: str) -> Markup:
    """One player's orchard, and where both of their numbers come from."""
    reserve = position.reserves[seat]
    return join(
        orchard.small(position.orchards[seat], seat, name),
        reserve
        and el(
            "p",
            tiles.framed(tiles.face(reserve)),
            _("In reserve: {tile}", tile=words.tile(reserve)),
            class_="in-reserve",
        ),
        el("h3", _("Final score") if position.over else _("Score if the game ended now")),
        note(_("At the end, each group pays its apples less 3, doubled.")),
        scorepad.explained(position, seat),
        el("h3", _("Where the honey came from")),
        log.sources(steps, seat, position.players),
    )
