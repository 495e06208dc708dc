"""The people at the table: their honey, their scores and their orchards."""

from collections.abc import Sequence

from applejack.engine.game import Step
from applejack.engine.orchard import Orchard
from applejack.engine.position import Position
from applejack.engine.record import Player
from applejack.ui import narration, words
from applejack.ui.i18n import _
from applejack.ui.markup import Child, Markup, classes, el, join
from applejack.ui.scene import Scene
from applejack.ui.views import ground, log, orchard, scorepad, tiles
from applejack.ui.views.parts import button, described, icon, note, picture, piece
from applejack.ui.views.regions import Region, region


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


def gallery(position: Position, names: tuple[str, ...]) -> Markup:
    figures = (portrait(own, seat, names[seat]) for seat, own in enumerate(position.orchards))
    return el("div", figures, class_="others")


def portrait(own: Orchard, seat: int, name: str, aside: bool = False, lit: Child = None) -> Markup:
    """A small orchard. While it is also in the middle it is only put aside: redrawing it costs."""
    return el(
        "figure",
        orchard.small(own, seat, name, tiny=True),
        picture(*ground.BOARD, lit, class_="overlay"),
        el("figcaption", el("bdi", name)),
        data_seat=None if aside else seat,
        data_do="sheet",
        data_value=f"seat:{seat}",
        class_=aside and "aside",
        aria_hidden=aside or None,
    )


def other(scene: Scene, seat: int) -> Region:
    own, aside = scene.position.orchards[seat], seat == scene.seat
    lit = None if aside else join(ground.flourishes(own, seat, scene.events))
    lit = lit and el("g", lit, id=f"flourishes-small-{scene.moment}-{seat}")
    return region(portrait, own, seat, words.names(scene.players)[seat], aside, lit or None)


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
