"""The people at the table: a plaque for each, and all about one of them."""

from collections.abc import Sequence

from applejack.engine.game import Step
from applejack.engine.players import Player
from applejack.engine.position import Position
from applejack.ui.kit import ground, orchard, scorepad, tiles
from applejack.ui.kit.markup import Markup, classes, el, join
from applejack.ui.kit.parts import button, described, note, piece, portrait
from applejack.ui.table import lately
from applejack.ui.table.lately import Placed
from applejack.ui.table.views import apples, log
from applejack.ui.text import words
from applejack.ui.text.i18n import _


def plaque(seat: int, name: str, player: Player, honey: int, to_move: bool) -> Markup:
    figures = described(
        f"{words.with_level(name, player)}: {words.honey(honey)}",
        portrait(player),
        el("bdi", name, class_="name"),
        el("span", piece("honey"), el("b", honey), class_="purse"),
    )
    return button(
        "seat",
        figures,
        value=seat,
        look=classes("player", f"seat-{seat}", to_move=to_move),
        id=f"player-{seat}",
        aria_current=to_move or None,
        aria_haspopup="dialog",
    )


def owner(name: str, player: Player) -> Markup:
    """On the fence, where several people share the screen."""
    return join(portrait(player), el("bdi", name))


def details(
    position: Position, steps: Sequence[Step], players: tuple[Player, ...], seat: int
) -> Markup:
    """One player's orchard, what it is worth, and where their honey came from."""
    own, reserve = position.orchards[seat], position.reserves[seat]
    last, name = lately.last_placed(steps, seat), words.names(players)[seat]
    return join(
        orchard.small(own, seat, name, last and ground.ring([last.cell], "heavy")),
        last and note(_placed(last)),
        reserve
        and el(
            "p",
            tiles.framed(tiles.face(reserve)),
            _("In reserve: {tile}", tile=words.tile(reserve)),
            class_="in-reserve",
        ),
        el("h3", _("Groups")),
        apples.every_group(own),
        el("h3", _("Final score") if position.over else _("Score if the game ended now")),
        note(_("At the end, each group pays its apples minus 3, doubled.")),
        scorepad.explained(position.scores[seat], own.groups),
        el("h3", _("Where the honey came from")),
        log.sources(steps, seat, players),
    )


def _placed(placed: Placed) -> str:
    if placed.plot.pasture:
        return _("Last tile: a pasture on {cell}.", cell=placed.cell)
    details = {"fruit": words.fruit(placed.plot.tile), "cell": placed.cell}
    if not placed.earned:
        return _("Last tile: {fruit} on {cell}.", **details)
    honey = words.honey(placed.earned)
    return _("Last tile: {fruit} on {cell}, whose hives paid {honey}.", honey=honey, **details)
