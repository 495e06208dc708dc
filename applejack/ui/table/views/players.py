"""The people at the table: their honey, their scores and their orchards."""

from collections.abc import Sequence

from applejack.engine.game import Step
from applejack.engine.orchard import Orchard
from applejack.engine.position import Position
from applejack.engine.record import Player
from applejack.ui.kit import ground, orchard, scorepad, tiles
from applejack.ui.kit.markup import NOTHING, Child, Markup, classes, el, join
from applejack.ui.kit.parts import button, described, icon, note, picture, piece
from applejack.ui.kit.regions import Region, region
from applejack.ui.table.scene import Scene
from applejack.ui.table.views import log
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _


def chips(
    position: Position,
    players: tuple[Player, ...],
    harvested: tuple[int, ...],
    foreseen: tuple[int, ...] | None,
) -> Markup:
    """`harvested` is what the last action's harvests and blossoms paid each seat, and `foreseen`
    each seat's score after the move that is being tried."""
    names = words.names(players)

    def chip(seat: int) -> Markup:
        honey, score = position.honey[seat], position.scores[seat].total
        level = players[seat].computer
        called = words.with_level(names[seat], players[seat])
        to_move = seat == position.seat and not position.over
        # The stylesheet counts up to --count, and shows that in place of the text.
        counter = el("b", el("span", honey), class_="counter", style=f"--count:{honey}")
        if foreseen and foreseen[seat] != score:
            badge = el("b", icon("star"), score, "→", foreseen[seat], class_="foreseen")
        else:
            gain = harvested[seat]
            badge = el("b", words.signed(gain), class_="gained") if gain else NOTHING
        return button(
            "seat",
            described(
                narration.standing(position, seat, called),
                el(
                    "span",
                    level and piece(f"portrait-{level}"),
                    el("bdi", names[seat]),
                    level and [" ", el("span", words.level(level), class_="level")],
                    class_="name",
                ),
                el("span", piece("honey"), counter, class_="purse"),
                badge,
                el(
                    "span",
                    icon("star"),
                    score,
                    class_="score",
                    title=_("Score if the game ended now"),
                ),
            ),
            value=seat,
            look=classes("player", f"seat-{seat}", to_move=to_move),
            id=f"player-{seat}",
            aria_current=to_move or None,
            aria_haspopup="dialog",
        )

    return el("div", map(chip, range(len(players))), class_=f"players of-{len(players)}")


def gallery(position: Position, names: tuple[str, ...]) -> Markup:
    figures = (small_orchard(own, seat, names[seat]) for seat, own in enumerate(position.orchards))
    return el("div", figures, class_="others")


def small_orchard(
    own: Orchard, seat: int, name: str, aside: bool = False, lit: Child = None
) -> Markup:
    """A small orchard. While it is also in the middle it is only put aside: redrawing it costs."""
    return el(
        "figure",
        orchard.small(own, seat, name, tiny=True),
        picture(*ground.BOARD, lit, class_="overlay"),
        el("figcaption", el("bdi", name)),
        data_seat=None if aside else seat,
        data_orchard=None if aside else seat,
        data_do="seat",
        data_value=seat,
        class_=aside and "aside",
        aria_hidden=aside or None,
    )


def other(scene: Scene, seat: int) -> Region:
    own, aside = scene.position.orchards[seat], seat == scene.seat
    lit = None if aside else join(ground.payments(own, seat, scene.events))
    lit = lit and el("g", lit, id=f"payments-small-{scene.moment}-{seat}")
    name = words.with_level(words.names(scene.players)[seat], scene.players[seat])
    return region(small_orchard, own, seat, name, aside, lit or None)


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
        scorepad.explained(position.scores[seat], position.orchards[seat].groups),
        el("h3", _("Where the honey came from")),
        log.sources(steps, seat, position.players),
    )
