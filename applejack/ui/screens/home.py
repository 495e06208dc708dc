"""The start screen."""

from applejack.engine.position import TURNS_EACH
from applejack.engine.record import Player
from applejack.store.origin import Own
from applejack.store.saves import Save
from applejack.store.setup import Setup
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.screen import Page
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, heading, icon, menu_button, note, piece, row, use
from applejack.ui.screens.game import opening
from applejack.ui.text import kinds, narration, words
from applejack.ui.text.i18n import _

on = Feature()

_FIRST = "way long first"
_MOUND = "M0 200q4-34 70-42 90-12 180 0 66 8 70 42z"


@on.screen
class Home(Page):
    name = "home"

    def view(self, model: Model) -> Markup:
        title = el(
            "div",
            el(
                "svg",
                el("path", d=_MOUND, class_="mound"),
                use("title-tree"),
                viewBox="0 14 320 186",
                aria_hidden=True,
            ),
            el(
                "div",
                heading("Applejack"),
                el("p", _("Plant an orchard, keep bees, harvest apples.")),
            ),
            class_="title",
        )
        save = model.open_game.save if model.open_game else None
        played = bool(save or model.store.shelf.open_id)
        streak = model.store.results.streak(model.today)
        more = row(
            button("go", _("Saved games"), value="shelf", look="plain"),
            button("go", _("Statistics"), value="statistics", look="plain"),
            button("rules", _("Rules"), look="plain", id="rules", aria_haspopup="dialog"),
        )
        return el(
            "div",
            el("header", menu_button()),
            el("main", title, el("div", _ways(save, played, streak), more)),
            el("footer", credits(model.browser.offline_ready)),
            class_="home",
            id="screen-home",
        )


@on("quick-solo")
def play_solo(model: Model) -> None:
    opening.begin(model, Save.dealt(Setup(players=1), Own()))


@on("quick-computer")
def play_the_computer(model: Model) -> None:
    opening.begin(model, Save.dealt(Setup().with_seat(1, Player("", computer="easy")), Own()))


def _ways(save: Save | None, played: bool, streak: int) -> Markup:
    return el(
        "div",
        _continue(save) if save else None,
        _way(
            "quick-computer",
            "portrait-easy",
            _("Play the computer"),
            _("Against {name}", name=words.character("easy"))
            if played
            else _("A friendly first game"),
            look="way" if save else _FIRST,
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
            look="way" if save else "way long",
        ),
        class_="ways",
    )


def _way(
    do: str, symbol: str, title: str, detail: str, value: str | None = None, look: str = "way"
) -> Markup:
    label = el("span", el("b", title), " ", el("small", detail))
    return button(do, piece(symbol), label, value=value, look=look)


def _continue(save: Save) -> Markup:
    position = save.game.position
    details = kinds.labels(save.origin) or [words.listed(words.names(save.game.record.players))]
    if not position.over:
        number = narration.turn_number(position)
        details.insert(0, _("Turn {number} of {turns}", number=number, turns=TURNS_EACH))
    title = _("Last game") if position.over else _("Continue")
    return _way("go", f"die-{position.die}", title, " · ".join(details), value="table", look=_FIRST)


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
