"""The settings."""

from applejack.ui.core.effects import Request, Sound
from applejack.ui.core.feature import Feature
from applejack.ui.core.host import Linked
from applejack.ui.core.model import Dialog, Model
from applejack.ui.core.navigation import open_dialog
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, choices, icon, note, row
from applejack.ui.messages import pair
from applejack.ui.table.views.planning import planning_switch
from applejack.ui.text import words
from applejack.ui.text.i18n import (
    SOURCE_LANGUAGE,
    _,
    language,
    language_name,
    languages,
    set_language,
)

on = Feature()


class Settings(Dialog):
    def view(self, model: Model) -> tuple[str, Markup]:
        settings = model.store.settings

        def setting(name: str, legend: str, options: dict[str, str]) -> Markup:
            return choices(legend, "setting", options, settings[name] or "", prefix=f"{name}:")

        names = {code: el("span", language_name(code), lang=code) for code in languages()}
        themes = {"": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
        switch = {"off": _("Off"), "on": _("On")}
        paces = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
        translated = language() != SOURCE_LANGUAGE and note(
            _("An AI model wrote this translation.")
        )
        chosen = el(
            "div",
            el("div", choices(_("Language"), "language", names, language()), translated),
            setting("theme", _("Theme"), themes),
            setting("apples", _("Apples"), {"natural": _("Natural"), "symbols": _("Symbols")}),
            setting("guide", _("Tips from {name}", name=words.character("gentle")), switch),
            planning_switch(settings.planning),
            setting("pace", _("The computer's pace"), paces | {"instant": _("Instant")}),
            setting("sound", _("Sounds"), switch),
            setting("shortcuts", _("Single-key shortcuts"), switch),
            class_="stack settings",
        )
        keys = button("keys", icon("keys"), _("Keys"), look="item", aria_haspopup="dialog")
        return _("Settings"), join(chosen, row(keys))


@on("settings")
def show_settings(model: Model) -> None:
    open_dialog(model, Settings())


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
