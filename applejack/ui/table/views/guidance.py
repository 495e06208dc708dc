"""Above the buttons: what to do next, or what the move would bring."""

from applejack.engine.box import Tile
from applejack.engine.position import Position
from applejack.ui.kit.markup import Child, Markup, el, join
from applejack.ui.kit.parts import button, icon, piece, portrait, unseen
from applejack.ui.table import facts, lately
from applejack.ui.table.choice import shortfall
from applejack.ui.table.scene import Scene
from applejack.ui.table.views.receipt import amounts, receipt
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _
from applejack.ui.text.prospects import prospect


def guidance(scene: Scene, variety: str | None, replaying: bool) -> Markup:
    position, names = scene.position, words.names(scene.players)
    mover = names[position.seat]
    if variety:
        outlook = prospect(position, scene.seat, scene.orchard, variety)
        return el("p", piece(f"apple-{variety}"), el("span", str(outlook)), class_="outlook")
    if trial := scene.trial:
        return receipt(trial, None if scene.live else mover)
    if replaying or (scene.proposal and not scene.live):
        return _with_log(el("span", _commentary(scene, names)))
    if scene.awaited is not None:
        return _prompt(scene, names, el("b", _("Waiting for {name}", name=names[scene.awaited])))
    if scene.players[position.seat].computer:
        return _prompt(scene, names, el("span", _("{name} is thinking…", name=mover)))
    if scene.choice.tile and not position.must_keep:
        return _placing(position, scene.choice.tile)
    turn = el("b", narration.whose_turn(position, names, scene.you))
    prompt = _prompt(scene, names, turn, " ", scene.live and el("span", _instruction(position)))
    return _call(scene, names, prompt) if scene.shared else prompt


def _call(scene: Scene, names: tuple[str, ...], prompt: Markup) -> Markup:
    """The stylesheet shows the last move first, for as long as its orchard stays in view."""
    seat, paid = scene.position.seat, lately.last_move(scene.recent, scene.players)
    call = el("div", portrait(scene.players[seat]), prompt, class_=f"call seat-{seat}")
    if not paid:
        return call
    mover = el("bdi", names[paid[0].seat], class_=f"mover seat-{paid[0].seat}")
    return join(
        call, el("div", el("span", mover, amounts(paid), class_="terms"), class_="last-move")
    )


def _prompt(scene: Scene, names: tuple[str, ...], *said: Child) -> Markup:
    payments = lately.shared_payments(scene.recent, scene.players)
    gains = zip(names, narration.harvested(payments, len(names)), strict=True)
    causes = " + ".join(dict.fromkeys(map(narration.short, payments)))
    # Each name is an element of its own, so that a long one is cut and its amount is not.
    paid = [[" ", el("bdi", name), " ", el("b", words.signed(n))] for name, n in gains if n]
    paid_out = bool(paid) and el("small", el("span", f"{causes}:"), paid, class_="paid-out")
    return _with_log(el("span", said, class_="turn"), paid_out)


def _with_log(*lines: Child) -> Markup:
    """What has just happened leads to all that has."""
    content = el("span", lines), icon("log"), unseen(_("Log"))
    return button("log", content, look="prompt", id="log-button", aria_haspopup="dialog")


def _commentary(scene: Scene, names: tuple[str, ...]) -> str:
    if scene.proposal:
        return f"{names[scene.position.seat]}: {words.action(scene.proposal)}"
    if not scene.events:
        return _("The game is about to begin.")
    return f"{names[scene.seat]}: {narration.line(scene.events[0]).text}"


def _instruction(position: Position) -> str:
    if position.must_keep:
        return _("Choose a new tile for the reserve.")
    return _("Pick a tile, or draw one.") if position.can_draw else _("Pick a tile.")


def _placing(position: Position, tile: Tile) -> Markup:
    if shortfall(position, tile):
        said = _(
            "It costs {price} and you have {honey}, so it can only be a pasture. Pick a cell.",
            price=tile.price,
            honey=position.honey[position.seat],
        )
        return el("p", said, class_="advice")
    orchard = position.orchard
    joining = [v for cell in orchard.empty_cells for v in facts.joins(orchard, tile, cell)]
    apples = [piece(f"apple-{variety}") for variety in joining[:1]]
    key = (
        el("span", piece("honey"), _("honey from hives")),
        " ",
        bool(apples) and el("span", apples, _("joins a group")),
    )
    said = el("b", _("Now pick a cell."))
    return el("p", said, " ", el("small", key, class_="key"), class_="advice")
