"""The menu with the settings, and the list of keys."""

from applejack.engine.box import VARIETIES
from applejack.ui import words
from applejack.ui.i18n import _, language, language_name, languages
from applejack.ui.markup import Markup, el, join
from applejack.ui.model import Host
from applejack.ui.views.home import credits
from applejack.ui.views.parts import button, choices, note, piece


def menu(host: Host, has_game: bool, offline: bool, settings: tuple[str | None, ...]) -> Markup:
    def opens(sheet: str, label: str) -> Markup:
        return button("sheet", label, value=sheet, aria_haspopup="dialog")

    on_the_web = host.address.startswith("http")
    return join(
        el(
            "div",
            button("go", _("Start screen"), value="home"),
            button("set-up", _("New game")),
            button("go", _("Saved games"), value="shelf"),
            opens("rules", _("Rules")),
            has_game and [opens("share", _("Share")), button("replay", _("Replay"))],
            has_game and button("export", _("Export the record")),
            button("choose-file", _("Import a record"), value="import"),
            on_the_web and opens("embed", _("Embed")),
            opens("keys", _("Keys")),
            class_="buttons pairs",
        ),
        _settings(*settings),
        credits(offline),
        note(el("a", _("Licences"), href=host.notices, target="_blank", rel="noopener")),
    )


SETTINGS = ("theme", "pace", "sound", "shortcuts")


def _settings(
    theme: str | None, pace: str | None, sound: str | None, shortcuts: str | None
) -> Markup:
    def setting(name: str, legend: str, options: dict[str, str], chosen: str | None) -> Markup:
        return choices(legend, "setting", options, chosen or "", prefix=f"{name}:")

    names = {code: el("span", language_name(code), lang=code) for code in languages()}
    switch = {"off": _("Off"), "on": _("On")}
    paces = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}
    return join(
        choices(_("Language"), "setting", names, language(), prefix="language:"),
        setting(
            "theme", _("Theme"), {"": _("Automatic"), "light": _("Light"), "dark": _("Dark")}, theme
        ),
        setting("pace", _("The computer's pace"), paces, pace),
        setting("sound", _("Sounds"), switch, sound),
        setting("shortcuts", _("Single-key shortcuts"), switch, shortcuts),
    )


def keys(at_table: bool) -> Markup:
    meanings = {
        "← ↑ → ↓": _("Move over the cells, or along the offer"),
        "Enter": _("Pick the tile or the cell"),
        "R": _("Rotate; with Shift, the other way"),
        "P": _("Plant"),
        "F": _("Lay it face down, as a pasture"),
        "D": _("Draw a tile"),
        "K": _("Keep in reserve"),
        "Esc": _("Put the tile back"),
        "U": _("Undo"),
        "Y": _("Redo"),
        "T": _("Hint"),
        "?": _("This list"),
    }
    readings = [
        ("O", "offer", _("The offer")),
        ("H", "hives", _("The open hives")),
        ("S", "scores", _("The scores")),
        ("L", "last", _("The last move")),
    ]
    readings += [
        (
            str(n),
            variety,
            join(piece(f"apple-{variety}"), _("Groups: {variety}", variety=words.variety(variety))),
        )
        for n, variety in enumerate(VARIETIES, start=1)
    ]
    # A screen reader may keep letters for itself, so each reading is a button too.
    read = (
        el(
            "li",
            el("kbd", key),
            button("read", label, value=subject, look="plain") if at_table else label,
        )
        for key, subject, label in readings
    )
    return join(
        el(
            "ul",
            (el("li", el("kbd", key), " ", text) for key, text in meanings.items()),
            class_="keys",
        ),
        el("h3", _("Read out by a screen reader")),
        el("ul", read, class_="keys"),
    )
