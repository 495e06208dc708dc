"""Under the orchard: what to do next, what the move would bring, and the buttons for it."""

from applejack.engine import events as ev
from applejack.engine.box import Tile
from applejack.engine.position import Position
from applejack.ui.kit.markup import Child, Markup, el, join
from applejack.ui.kit.parts import (
    button,
    changing,
    icon,
    ledger_line,
    note,
    piece,
    unseen,
)
from applejack.ui.table import lately
from applejack.ui.table.choice import shortfall
from applejack.ui.table.scene import Scene
from applejack.ui.table.trial import Trial
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _
from applejack.ui.text.prospects import prospect


def guidance(scene: Scene, variety: str | None, replaying: bool) -> Markup:
    position = scene.position
    if variety:
        return _say(
            piece(f"apple-{variety}"), str(prospect(position, scene.seat, scene.orchard, variety))
        )
    if trial := scene.trial:
        mover = None if scene.live else words.names(scene.players)[position.seat]
        return _sum(trial, mover)
    if replaying or (scene.proposal and not scene.live):
        return _say(None, _commentary(scene))
    names = words.names(scene.players)
    turn = narration.whose_turn(position, names, scene.you)
    if scene.awaited is not None:
        return _prompt(scene, el("b", _("Waiting for {name}", name=names[scene.awaited])))
    if level := scene.players[position.seat].computer:
        thinking = _("{name} is thinking…", name=names[position.seat])
        return _prompt(scene, piece(f"portrait-{level}"), " ", thinking)
    if scene.choice.tile and not position.must_keep:
        return _say(None, _placing_advice(position, scene.choice.tile))
    return _prompt(scene, el("b", turn), " ", _instruction(scene) if scene.live else None)


def _prompt(scene: Scene, *said: Child) -> Markup:
    paid = narration.paid_out(lately.gains(scene.recent, scene.players), words.names(scene.players))
    return el("p", el("span", said), paid and el("small", paid), class_="guidance prompt")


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


def _sum(trial: Trial, mover: str | None) -> Markup:
    """The move as a sum, from its price to the honey in hand afterwards."""
    terms = [
        _term(
            narration.short(payment),
            isinstance(payment, ev.Harvested) and piece(f"apple-{payment.variety}"),
            words.signed(payment.honey),
            look="term cost" if payment.honey < 0 else "term",
        )
        for payment in trial.payments
        if payment.honey
    ]
    if mover:
        terms.insert(
            0, _term(mover, trial.action.cell, look=f"term mover seat-{trial.before.seat}")
        )
    honey = changing(trial.before.honey[trial.before.seat], trial.honey)
    terms.append(_term(_("Afterwards"), piece("honey"), honey, look="term total"))
    if trial.after.over:
        terms.append(
            _term(_("Final score"), icon("star"), trial.scores[1].total, look="term total")
        )
    return button("sum", terms, unseen(_("Explain")), look="sum", id="sum", aria_haspopup="dialog")


def _term(label: str, *amount: Child, look: str) -> Markup:
    return el("span", el("small", label), " ", el("b", *amount), " ", class_=look)


def sum_explained(scene: Scene) -> Markup:
    position = scene.position
    if not (trial := scene.trial):
        return note(_("Pick a tile and a cell first."))
    payments, (before, after) = trial.payments, trial.scores
    return join(
        el(
            "ul",
            ledger_line(_("Honey in hand"), str(position.honey[position.seat])),
            (ledger_line(narration.line(p).text, words.signed(p.honey)) for p in payments),
            ledger_line(_("Afterwards"), str(trial.honey), "total"),
            class_="ledger",
        ),
        el(
            "ul",
            ledger_line(_("Variety bonus"), changing(before.bonus, after.bonus)),
            ledger_line(
                _("Final score") if trial.after.over else _("Score if the game ended now"),
                changing(before.total, after.total),
            ),
            class_="ledger",
        ),
        note(_("The price is paid first, so this turn's hives cannot help to pay it.")),
    )
