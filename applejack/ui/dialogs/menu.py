"""The menu."""

from enum import Enum, auto
from typing import NamedTuple

from applejack.store.saves import glance
from applejack.store.saves.seat import people
from applejack.ui.core.feature import Feature
from applejack.ui.core.host import Host
from applejack.ui.core.model import Dialog, Model
from applejack.ui.core.navigation import close_dialog, open_dialog
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, icon, note
from applejack.ui.messages import Name
from applejack.ui.screens.home import credits
from applejack.ui.text import words
from applejack.ui.text.i18n import _
from applejack.ui.text.online import what_relays_see

on = Feature()

_HOOKS = el("div", button("export"), button("picture"), hidden=True)
"""What docs/page.md promises to scripts. People find these under Share."""


class Behind(Enum):
    """What the menu lies over, which decides its main action."""

    A_TABLE = auto()
    A_WAY_FROM_THE_GAME = auto()
    NO_GAME = auto()

    @classmethod
    def of(cls, model: Model) -> "Behind":
        if model.screen.shown or model.screen.name == "table":
            return cls.A_TABLE
        return cls.A_WAY_FROM_THE_GAME if model.open_game else cls.NO_GAME


class MenuState(NamedTuple):
    """The menu is in the page even while it is closed, and is redrawn only when this changes."""

    host: Host
    behind: Behind
    may_host: bool
    is_online: bool
    may_leave: bool
    host_takes: str | None
    """The name of the seat that hosting would give this device for good."""
    offline: bool

    @classmethod
    def of(cls, model: Model) -> "MenuState":
        game = model.open_game.save.summary if model.open_game else None
        persons = people(game.players) if game else []
        may_host = bool(model.host.relays) and len(persons) > 1
        return cls(
            model.host,
            Behind.of(model),
            may_host,
            is_online=bool(game and game.online),
            may_leave=bool(game and glance.may_leave(game)),
            host_takes=words.names(game.players)[persons[0]]
            if may_host and game and not game.seat
            else None,
            offline=model.browser.offline_ready,
        )

    def view(self) -> tuple[str, Markup]:
        licences = el("a", _("Licences"), href=self.host.notices, target="_blank", rel="noopener")
        return _("Menu"), join(
            self._main_action(),
            self._places(),
            self._online(),
            self.may_leave and _opener("leave-seat", "close", _("Give my seat to a computer")),
            el("div", credits(self.offline), note(licences), class_="small-print"),
            self.behind is not Behind.NO_GAME and _HOOKS,
        )

    def _main_action(self) -> Markup:
        look = "button primary grand"
        match self.behind:
            case Behind.A_TABLE:
                return button("resume", icon("play"), _("Back to the game"), look=look)
            case Behind.A_WAY_FROM_THE_GAME:
                return button("go", icon("play"), _("Back to the game"), value="table", look=look)
            case Behind.NO_GAME:
                return button("set-up", icon("plus"), _("New game"), look=look)

    def _places(self) -> Markup:
        with_a_game = self.behind is not Behind.NO_GAME
        return el(
            "div",
            _item("go", "home", _("Start screen"), "home"),
            with_a_game and _item("set-up", "plus", _("New game")),
            _item("go", "basket", _("Saved games"), "shelf"),
            _opener("rules", "book", _("Rules")),
            with_a_game and _item("replay", "replay", _("Look back")),
            with_a_game and _opener("share", "share", _("Share")),
            _opener("paste", "upload", _("Open")),
            _opener("settings", "settings", _("Settings")),
            class_="destinations",
        )

    def _online(self) -> Markup | None:
        if not self.may_host:
            return None
        if self.is_online:
            return button("host", hidden=True)  # For scripts, to which it shows the seats.
        seat = self.host_takes and _(
            "This device will play only the seat of {name}, with no hints or undo. The others "
            "join by an invitation.",
            name=self.host_takes,
        )
        return el(
            "details",
            el("summary", _("Play this game online, each on their own device")),
            note(seat and f"{seat} ", what_relays_see()),
            button("host", icon("friends"), _("Play online")),
            class_="hosting",
        )


def _item(do: Name, symbol: str, label: str, value: str | None = None) -> Markup:
    return button(do, icon(symbol), label, value=value, look="item")


def _opener(dialog: Name, symbol: str, label: str) -> Markup:
    return button(dialog, icon(symbol), label, look="item", aria_haspopup="dialog")


class Menu(Dialog):
    element = "menu"

    def view(self, model: Model) -> tuple[str, Markup]:
        return MenuState.of(model).view()


@on("menu")
def show_menu(model: Model) -> None:
    open_dialog(model, Menu())


on("resume")(close_dialog)
