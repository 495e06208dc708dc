"""Under the orchard: what to do next, what the move would bring, and the buttons for it."""

from applejack.engine import events as ev
from applejack.engine.actions import Pasture, Plant
from applejack.engine.box import Tile
from applejack.engine.position import Position
from applejack.engine.record import only_person
from applejack.engine.scoring import Score
from applejack.engine.turn import forecast
from applejack.ui.kit.markup import Child, Markup, classes, el, join
from applejack.ui.kit.parts import (
    button,
    changing,
    icon,
    ledger_line,
    note,
    piece,
    unseen,
)
from applejack.ui.table.choice import shortfall
from applejack.ui.table.scene import Scene
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _
from applejack.ui.text.prospects import foreseen, prospect

_MOST_TERMS = 6
"""What fits on a phone. The explanation has them all."""


def guidance(scene: Scene, variety: str | None, replaying: bool) -> Markup:
    position = scene.position
    if variety:
        return _say(piece(f"apple-{variety}"), str(prospect(scene.tried, scene.seat, variety)))
    if action := scene.choice.placing(position):
        mover = None if scene.live else words.names(scene.players)[position.seat]
        return _sum(position, action, mover)
    if replaying or scene.proposal:
        return _say(None, _commentary(scene))
    names = words.names(scene.players)
    turn = narration.whose_turn(position, names, only_person(scene.players))
    if level := scene.players[position.seat].computer:
        thinking = _("{name} is thinking…", name=names[position.seat])
        return _say(piece(f"portrait-{level}"), thinking)
    if scene.choice.tile and not position.must_keep:
        return _say(None, _placing_advice(position, scene.choice.tile))
    said = el("span", el("b", turn), " ", _instruction(scene) if scene.live else None)
    return el("p", said, scene.recap and el("small", scene.recap), class_="guidance prompt")


def _say(lead: Child, text: Child) -> Markup:
    return el("p", lead, el("span", text), class_="guidance")


def _commentary(scene: Scene) -> str:
    names = words.names(scene.players)
    if scene.proposal:
        return f"{names[scene.position.seat]}: {words.action(scene.proposal)}"
    if not scene.events:
        return _("The game is about to begin.")
    return f"{names[scene.seat]}: {narration.line(scene.events[0]).text}"


def _instruction(scene: Scene) -> str:
    if scene.position.must_keep:
        return _("Choose a new tile for the reserve.")
    return _("Pick a tile, or draw one.") if scene.position.can_draw else _("Pick a tile.")


def _placing_advice(position: Position, tile: Tile) -> str:
    if shortfall(position, tile):
        return _(
            "It costs {price} and you have {honey}, so it can only be a pasture. Pick a cell.",
            price=tile.price,
            honey=position.honey[position.seat],
        )
    return _("Now pick an empty cell. A honey drop shows what the hives would pay there.")


def _sum(position: Position, action: Plant | Pasture, mover: str | None) -> Markup:
    """The move as a sum, from its price to the honey in hand afterwards."""
    payments, honey = foreseen(position, action)
    terms = [
        _term(
            narration.short(payment),
            isinstance(payment, ev.Harvested) and piece(f"apple-{payment.variety}"),
            words.signed(payment.honey),
            look="term cost" if payment.honey < 0 else "term" if payment.honey else "term nil",
        )
        for payment in payments
    ]
    if mover:
        terms.insert(0, _term(mover, action.cell, look=f"term mover seat-{position.seat}"))
    terms.append(_term(_("Afterwards"), piece("honey"), honey, look="term total"))
    before, after = _scores(position, action)
    if before.bonus != after.bonus and len(terms) < _MOST_TERMS:
        terms.append(_term(_("Bonus"), changing(before.bonus, after.bonus), look="term"))
    return button("sum", terms, unseen(_("Explain")), look="sum", id="sum", aria_haspopup="dialog")


def _scores(position: Position, action: Plant | Pasture) -> tuple[Score, Score]:
    """The mover's, if the game ended before the move and after it."""
    return position.scores[position.seat], forecast(position, action).scores[position.seat]


def _term(label: str, *amount: Child, look: str) -> Markup:
    return el("span", el("small", label), " ", el("b", *amount), " ", class_=look)


def sum_explained(scene: Scene) -> Markup:
    position = scene.position
    if not (action := scene.choice.placing(position)):
        return note(_("Pick a tile and a cell first."))
    payments, honey = foreseen(position, action)
    before, after = _scores(position, action)
    last = position.turn == position.last_turn
    return join(
        el(
            "ul",
            ledger_line(_("Honey in hand"), str(position.honey[position.seat])),
            (ledger_line(narration.line(p).text, words.signed(p.honey)) for p in payments),
            ledger_line(_("Afterwards"), str(honey), "total"),
            class_="ledger",
        ),
        el(
            "ul",
            ledger_line(_("Variety bonus"), changing(before.bonus, after.bonus)),
            ledger_line(
                _("Final score") if last else _("Score if the game ended now"),
                changing(before.total, after.total),
            ),
            class_="ledger",
        ),
        note(_("The price is paid first, so this turn's hives cannot help to pay it.")),
    )


def actions(scene: Scene) -> Markup:
    position, choice = scene.position, scene.choice
    if position.must_keep and scene.live:
        keep = _("Keep in reserve")
        ready = bool(choice.tile)
        return button("keep", keep, look="button primary", enabled=ready, id="keep")
    ready = scene.live and choice.complete
    affordable = not (choice.tile and shortfall(position, choice.tile))
    face_down = ready and (choice.pasture or not affordable)
    return join(
        button(
            "rotate",
            icon("rotate"),
            _("Rotate"),
            enabled=scene.live and bool(choice.tile and choice.cell),
            id="rotate",
            data_repeats=True,
        ),
        button(
            "pasture",
            _("Pasture"),
            " ",
            el("b", words.signed(ev.PASTURE_HONEY)),
            look=classes("button", primary=face_down),
            enabled=ready,
            id="pasture",
        ),
        button(
            "plant",
            _("Plant"),
            look=classes("button", primary=not face_down),
            enabled=ready and affordable,
            id="plant",
        ),
    )
