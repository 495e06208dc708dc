"""The menu, with the settings."""

from typing import NamedTuple

from applejack.ui.core.effects import Request, Sound
from applejack.ui.core.feature import Feature
from applejack.ui.core.messages import pair
from applejack.ui.core.model import Host, Linked, Model
from applejack.ui.core.navigation import open_dialog
from applejack.ui.core.screen import Dialog
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, choices, note
from applejack.ui.screens.home import credits
from applejack.ui.text.i18n import _, language, language_name, languages, set_language

on = Feature()

_SETTINGS = ("theme", "apples", "pace", "sound", "shortcuts")


class MenuState(NamedTuple):
    """The menu is in the page even while it is closed, and is redrawn only when this changes."""

    host: Host
    has_game: bool
    has_own_game: bool
    offline: bool
    settings: tuple[str | None, ...]

    @classmethod
    def of(cls, model: Model) -> "MenuState":
        other = model.screen.shown is not None
        own = model.open_game is not None and not other
        settings = tuple(model.store.settings[name] for name in _SETTINGS)
        return cls(model.host, own or other, own, model.browser.offline_ready, settings)

    def view(self) -> tuple[str, Markup]:
        def opens(dialog: str, label: str, value: str | None = None) -> Markup:
            return button(dialog, label, value=value, aria_haspopup="dialog")

        return _("Menu"), join(
            el(
                "div",
                button("go", _("Start screen"), value="home"),
                button("set-up", _("New game")),
                button("go", _("Saved games"), value="shelf"),
                opens("rules", _("Rules")),
                self.has_game and [opens("share", _("Share")), button("replay", _("Replay"))],
                self.has_own_game and opens("share", _("Continue on another device"), "device"),
                self.has_game and button("export", _("Export the record")),
                button("choose-file", _("Import a record"), value="import"),
                self.host.address.startswith("http") and opens("embed", _("Embed")),
                opens("keys", _("Keys")),
                class_="buttons pairs",
            ),
            _settings(*self.settings),
            credits(self.offline),
            note(el("a", _("Licences"), href=self.host.notices, target="_blank", rel="noopener")),
        )


class Menu(Dialog):
    element = "menu"

    def view(self, model: Model) -> tuple[str, Markup]:
        return MenuState.of(model).view()


@on("menu")
def show_menu(model: Model) -> None:
    open_dialog(model, Menu())


@on("language", str)
def choose_language(model: Model, code: str) -> None:
    model.store.settings.update({"language": code})
    set_language(code)
    # A notice is in the last language, and a link's language would win again at the next reload.
    model.notice, model.linked = None, Linked()
    model.effects.append(Request.DROP_LANGUAGE_QUERY)


@on("setting", pair(str, lambda chosen: chosen or None))
def choose_setting(model: Model, setting: tuple[str, str | None]) -> None:
    model.store.settings.update(dict([setting]))
    if setting == ("sound", "on"):
        model.effects.append(Sound(("honey",)))


def _settings(
    theme: str | None,
    apples: str | None,
    pace: str | None,
    sound: str | None,
    shortcuts: str | None,
) -> Markup:
    def setting(name: str, legend: str, options: dict[str, str], chosen: str | None) -> Markup:
        return choices(legend, "setting", options, chosen or "", prefix=f"{name}:")

    names = {code: el("span", language_name(code), lang=code) for code in languages()}
    switch = {"off": _("Off"), "on": _("On")}
    paces = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}
    return join(
        choices(_("Language"), "language", names, language()),
        setting(
            "theme", _("Theme"), {"": _("Automatic"), "light": _("Light"), "dark": _("Dark")}, theme
        ),
        setting("apples", _("Apples"), {"natural": _("Natural"), "symbols": _("Symbols")}, apples),
        setting("pace", _("The computer's pace"), paces, pace),
        setting("sound", _("Sounds"), switch, sound),
        setting("shortcuts", _("Single-key shortcuts"), switch, shortcuts),
    )
