"""The Picture dialog: a moment of a game, or a daily result, to download or to share."""

from binascii import b2a_base64
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from applejack.engine.box import VARIETIES
from applejack.engine.game import Game
from applejack.store.progress.results import Result
from applejack.ui.core.effects import Develop, Print
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import notify, open_dialog
from applejack.ui.exchange.copying import CopyDialog
from applejack.ui.kit.markup import Child, Markup, classes, el, join
from applejack.ui.kit.parts import button, choices, icon, note, piece, row, text_to_copy, unseen
from applejack.ui.messages import pair
from applejack.ui.pictures import daily, table
from applejack.ui.pictures.moment import Moment, last_placement
from applejack.ui.pictures.standalone import Artwork, Picture
from applejack.ui.screens.game import cards
from applejack.ui.text import words
from applejack.ui.text.i18n import _

on = Feature()

_RESULT, _TABLE = "result", "table"


class Wishes(NamedTuple):
    """The values of the dialog's choices."""

    subject: str = _TABLE
    """Or a seat's number."""
    move: str = ""
    group: str = ""
    colours: str = "light"

    @property
    def seat(self) -> int | None:
        return int(self.subject) if self.subject.isdecimal() else None


class Png(Enum):
    """What has come of making one."""

    AWAITED = auto()
    MADE = auto()
    REFUSED = auto()
    """The browser makes none, or scrambles it."""


class Printing(CopyDialog):
    """A dialog from which a picture can be saved."""

    png = Png.AWAITED
    saved = False

    def refusal(self) -> Markup | None:
        why = _("This browser could not make a PNG. The SVG is the same picture.")
        return el("p", why, class_="refusal") if self.png is Png.REFUSED else None


class PictureDialog(Printing):
    def __init__(self, game: Game | None, day: str, result: Picture | None) -> None:
        self.game = game
        """As it stood when the dialog opened, whatever is played behind it."""
        self.day, self.result = day, result

    def draw(self, model: Model, wishes: Wishes) -> None:
        """The PNG is made at once: a share sheet opens only in the instant of a tap."""
        self.wishes, self.copied, self.saved = wishes, False, False
        if self.png is Png.MADE:
            self.png = Png.AWAITED
        if self.game and wishes.subject != _RESULT:
            moment = Moment.of(self.game, wishes.seat, bool(wishes.move), wishes.group or None)
            self.picture, self.name = table.picture(moment), file_name(self.game, wishes.seat)
        elif self.result:
            self.picture, self.name = self.result, f"applejack-daily-{self.day}"
        self.svg = self.picture.svg(Artwork(*model.host.artwork()), wishes.colours == "dark")
        encoded = b2a_base64(self.svg.encode(), newline=False).decode()
        self.preview = f"data:image/svg+xml;base64,{encoded}"
        self.develop(model, Print.PREVIEW)

    def develop(self, model: Model, wanted: Print) -> None:
        model.effects.append(Develop(wanted, self.svg, self.name))

    def can_give(self, wanted: Print) -> bool:
        """By the time that an awaited PNG was made, the tap would be over."""
        return wanted is not Print.SHARED or self.png is Png.MADE

    def view(self, model: Model) -> tuple[str, Markup]:
        width, height, _markup = self.picture.drawing
        preview = el("img", src=self.preview, alt=self.picture.title, width=width, height=height)
        alt_text = self.picture.alt_text
        spoils = self.day == model.today.isoformat() and self.wishes.subject != _RESULT
        return _("Picture"), el(
            "div",
            el("div", preview, self._ways_out(model), self._said(model), class_="stack"),
            el(
                "div",
                self._choices(),
                spoils and note(_("This shows today's tiles to those who have yet to play.")),
                text_to_copy(_("Alt text"), alt_text),
                row(
                    el("span", self.copied and _("Copied."), role="status"),
                    button("copy", _("Copy the alt text"), value=alt_text),
                ),
                class_="stack",
            ),
            class_="stack darkroom",
        )

    def _ways_out(self, model: Model) -> Markup:
        def way(wanted: Print, symbol: str, label: str, name: str | None = None) -> Markup:
            look = classes("button", primary=wanted is first)
            content = icon(symbol), label
            ready, value = self.can_give(wanted), wanted.value
            return button(
                "save-picture", content, value=value, look=look, enabled=ready, aria_label=name
            )

        first = Print.SHARED if model.host.can_share else Print.PNG
        first = Print.SVG if self.png is Png.REFUSED else first
        return row(
            model.host.can_share and way(Print.SHARED, "share", _("Share…")),
            way(Print.PNG, "download", "PNG", _("Download as {format}", format="PNG")),
            way(Print.SVG, "download", "SVG", _("Download as {format}", format="SVG")),
        )

    def _said(self, model: Model) -> Markup:
        said: Child = None
        if self.saved and model.host.framed:
            # A frame may block the download without a word.
            why = _(
                "This page may not be allowed to download. If no file has arrived, save the "
                "picture with a long press or a right click, or open the game in a full tab."
            )
            way_out = button("full-tab", _("Open in a full tab"), aria_haspopup="dialog")
            said = note(why), row(way_out)
        return el("div", self.refusal(), said, role="status")

    def _choices(self) -> Markup:
        def choice(name: str, legend: str, options: dict[str, Child]) -> Markup | None:
            if len(options) == 1:
                return None
            chosen = getattr(self.wishes, name)
            return choices(legend, "picture-choice", options, chosen, prefix=f"{name}:")

        moves: dict[str, Child] = {"": _("Unmarked")}
        groups: dict[str, Child] = {"": join("–", unseen(_("Unmarked")))}
        if self.game and self.wishes.subject != _RESULT:
            if last_placement(self.game, None):
                moves["marked"] = _("Marked")
            for variety in VARIETIES:
                groups[variety] = piece(f"apple-{variety}"), unseen(words.variety(variety))
        return join(
            choice("subject", _("What it shows"), self._subjects()),
            choice("move", _("The last move"), moves),
            el(
                "div", choice("group", _("Outline a variety's groups"), groups), class_="by-variety"
            ),
            choice("colours", _("Theme"), {"light": _("Light"), "dark": _("Dark")}),
        )

    def _subjects(self) -> dict[str, Child]:
        subjects: dict[str, Child] = {_RESULT: _("The day's score")} if self.result else {}
        if self.game:
            position = self.game.position
            subjects[_TABLE] = _("The table")
            if position.players > 1:
                subjects |= {str(seat): n for seat, n in enumerate(Moment.of(self.game).names)}
            elif not position.over:
                subjects["0"] = _("The orchard")
        return subjects


def file_name(game: Game, seat: int | None = None) -> str:
    """Without its extension. The pictures of one post get different names."""
    whose = "" if seat is None else f"-orchard-{seat + 1}"
    return f"applejack-move-{len(game.steps)}{whose}"


def _card(model: Model, day: str, result: Result) -> Picture:
    rivals, streak = model.store.rivals.all_on(day), cards.streak_of(model, day, result)
    return daily.picture(date.fromisoformat(day), result.score, rivals, streak, result.helped)


@on("picture", str)
def show_picture(model: Model, day: str) -> None:
    """Of that date's result or, given none, of the moment in view."""
    game = model.shown.moment if model.shown and not day else None
    day = (game.record.daily or "") if game else day
    result = model.store.results.result(day)
    if not game and not result:
        notify(model, _("Open a game first."))
        return
    dialog = PictureDialog(game, day, result and _card(model, day, result))
    score = game.position.scores[0].total if game and game.position.over else None
    is_the_result = result and (not game or score == result.score)
    dialog.draw(model, Wishes(_RESULT if is_the_result else _TABLE))
    open_dialog(model, dialog)


@on("picture-choice", pair(str, str))
def choose(model: Model, choice: tuple[str, str]) -> None:
    if isinstance(dialog := model.dialog, PictureDialog):
        dialog.draw(model, dialog.wishes._replace(**dict([choice])))


@on("save-picture", Print)
def save(model: Model, wanted: Print) -> None:
    if isinstance(dialog := model.dialog, PictureDialog) and dialog.can_give(wanted):
        dialog.develop(model, wanted)


@on("picture-developed", str)
def developed(model: Model, address: str) -> None:
    """The preview becomes the PNG itself, which has the page's fonts."""
    if isinstance(dialog := model.dialog, PictureDialog):
        dialog.preview, dialog.png = address, Png.MADE


@on("picture-saved", Print)
def saved(model: Model, kind: Print) -> None:
    if isinstance(dialog := model.dialog, Printing):
        dialog.saved = True
        if kind is Print.PNG:
            dialog.png = Png.MADE


@on("picture-failed")
def failed(model: Model) -> None:
    if isinstance(dialog := model.dialog, Printing):
        dialog.png = Png.REFUSED
