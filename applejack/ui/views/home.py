"""The start screen."""

from applejack.engine.position import TURNS_EACH
from applejack.ui import narration, words
from applejack.ui.i18n import _
from applejack.ui.markup import Markup, el, join
from applejack.ui.model import Model, Table
from applejack.ui.views.parts import button, heading, icon, menu_button, note, piece, row

_FIRST = "way long first"


def home(model: Model) -> Markup:
    table = model.table if model.table and model.table.lesson is None else None
    today = model.host.clock().date()
    streak = model.diary.streak(today)
    title = el(
        "div",
        el("svg", el("use", href="#title-art"), viewBox="0 0 320 200", aria_hidden=True),
        heading("Applejack"),
        el("p", _("Plant an orchard, keep bees, harvest apples.")),
        class_="title",
    )
    ways = el(
        "div",
        _continue(table) if table else None,
        _way(
            "quick-computer",
            "apple-red",
            _("Play the computer"),
            _("A friendly first game"),
            look="way" if table else _FIRST,
        ),
        _way("tutorial", "blossom", _("Learn to play"), _("In five minutes")),
        _way("quick-solo", "apple-yellow", _("Play solo"), _("Can you reach 65?")),
        _way("set-up", "lamb", _("New game"), _("Friends, levels, variants")),
        _way(
            "go",
            "honey",
            _("Daily deal"),
            words.streak(streak) if streak else _("The same for everyone"),
            value="daily",
        ),
        _way(
            "go",
            "hive",
            _("Campaign"),
            _("Four solo games"),
            value="campaign",
            look="way" if table else "way long",
        ),
        class_="ways",
    )
    more = row(
        button("go", _("Saved games"), value="shelf", look="plain"),
        button("go", _("Statistics"), value="statistics", look="plain"),
        button("sheet", _("Rules"), value="rules", look="plain", aria_haspopup="dialog"),
    )
    return el(
        "div",
        el("header", menu_button()),
        el("main", title, el("div", ways, more)),
        el("footer", credits(model.offline)),
        class_="home",
        id="screen-home",
    )


def _way(
    do: str, symbol: str, title: str, detail: str, value: str | None = None, look: str = "way"
) -> Markup:
    label = el("span", el("b", title), " ", el("small", detail))
    return button(do, piece(symbol), label, value=value, look=look)


def _continue(table: Table) -> Markup:
    names = words.listed(words.names(table.game.record.players))
    if table.position.over:
        title, detail = _("Last game"), names
    else:
        number = narration.turn_number(table.position)
        turn = _("Turn {number} of {turns}", number=number, turns=TURNS_EACH)
        title, detail = _("Continue"), f"{turn} · {names}"
    return _way("go", f"die-{table.position.die}", title, detail, value="table", look=_FIRST)


def credits(offline: bool) -> Markup:
    return join(
        offline and note(icon("check"), _("Ready to play offline.")),
        note(
            _(
                "Designed by Uwe Rosenberg, published by The Game Builders. "
                "This is an unofficial version with its own tiles and art."
            )
        ),
    )
