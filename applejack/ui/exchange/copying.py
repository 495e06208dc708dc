"""Copying text, and showing it where the browser will not copy."""

from collections.abc import Callable

from applejack.engine.game import Game
from applejack.store.links import Kind, Link, TooLongError, address_of
from applejack.store.open_game import OpenGame
from applejack.ui.core.effects import Announce, Copy, Focus, ShareSheet
from applejack.ui.core.feature import Feature
from applejack.ui.core.line import Route
from applejack.ui.core.model import Dialog, Model
from applejack.ui.core.navigation import open_dialog
from applejack.ui.core.notices import Receipt
from applejack.ui.kit.markup import Child, Markup, el, join
from applejack.ui.kit.parts import button, note, row, text_to_copy
from applejack.ui.text.i18n import _, ngettext

on = Feature()


class CopyDialog(Dialog):
    """A dialog with one text to copy."""

    copied = False
    comments_declined = False
    """The person has asked for the link without them."""

    def copying(self, model: Model) -> None:
        """Its text is on its way to someone."""

    def as_file(self, model: Model) -> Game | None:
        """What to export in place of its link, if that is not the game in view."""
        return None

    def fitted(self, link: Link, view: Callable[[Link], Markup]) -> Markup:
        """Whatever shows a link, with a word on the comments that it carries."""
        if not link.game.record.comments:
            return view(link)
        if link.kind.starts_afresh:
            return join(
                note(_("This opens a new game, which has none of the comments.")), view(link)
            )
        if self.comments_declined:
            left_out = el("b", _("The comments are left out. The file has them."))
            export = button("save-record", _("Export the file"), look="plain")
            return join(note(left_out, " ", export), view(link.without_comments()))
        try:
            return join(link.kind is not Kind.PUZZLE and _carried(link), view(link))
        except TooLongError:
            return _too_long(link)

    def link(
        self, model: Model, link: Link, more: Callable[[Link], Child] = lambda _link: None
    ) -> Markup:
        """`more` gives further buttons for the link, once that fits."""
        return self.fitted(link, lambda fitting: self._link(model, fitting, more(fitting)))

    def _link(self, model: Model, link: Link, *more: Child) -> Markup:
        text = address_of(link, model.host.public_address)
        sheet = model.host.can_share and button("share-sheet", _("Share…"), value=text)
        if model.host.public_address:
            label = _("Link")
            about = _("A link holds the whole game, names and hidden tiles too. No server sees it.")
        else:
            label = _("Code")
            about = _(
                "This copy of the game is a file, so it shares a code and not a link. The code "
                "holds the whole game. To open it in any Applejack, choose “Open” in the menu."
            )
        return join(self.field(label, text, *more, sheet), note(about))

    def field(self, label: str, text: str, *more: Child) -> Markup:
        return join(
            text_to_copy(label, text),
            row(
                el("span", self.copied and _("Copied."), role="status"),
                *more,
                button("copy", _("Copy"), value=text, look="button primary"),
            ),
        )


def _carried(link: Link) -> Markup:
    count = len(link.game.record.comments)
    said = ngettext("It has {n} comment.", "It has {n} comments.", count)
    return note(said, " ", button("decline-comments", _("Leave the comments out"), look="plain"))


def _too_long(link: Link) -> Markup:
    if link.kind is Kind.PUZZLE:
        said = _("The comment does not fit in a link. Shorten it, or leave it out.")
    else:
        said = _("The comments do not fit in a link. Send the game as a file, which has them all.")
    return join(
        el("p", said, role="alert", class_="refusal"),
        row(
            button("decline-comments", _("Leave the comments out")),
            button("save-record", _("Export the file"), look="button primary"),
        ),
    )


def hand_over(model: Model, game: OpenGame) -> None:
    """A link is on its way. Where relays carry the moves, only they can say that one is sent."""
    seat = game.save.seat
    if not seat or seat.needs_links or model.route(game.save) is Route.BY_LINK:
        game.change(game.save.with_unsent(0))


class BlockedText(CopyDialog):
    def __init__(self, text: str) -> None:
        self.text = text

    def view(self, model: Model) -> tuple[str, Markup]:
        advice = _(
            "This page may not be allowed to copy or download. Select the text, and copy it "
            "yourself."
        )
        return _("Text to copy"), join(note(advice), self.field(_("Text"), self.text))


@on("copy", str)
def copy(model: Model, text: str) -> None:
    model.effects.append(Copy(text))
    if isinstance(model.dialog, CopyDialog):
        model.dialog.copying(model)


@on("decline-comments")
def decline_comments(model: Model) -> None:
    if isinstance(dialog := model.dialog, CopyDialog):
        dialog.comments_declined = True
        model.effects.append(Focus(f"{dialog.element}-body"))


@on("share-sheet", str)
def open_share_sheet(model: Model, text: str) -> None:
    model.effects.append(ShareSheet(text))


@on("shared")
def shared(model: Model) -> None:
    if isinstance(model.dialog, CopyDialog):
        model.dialog.copying(model)


@on("copied")
def copied(model: Model) -> None:
    if isinstance(model.dialog, CopyDialog):
        model.dialog.copied = True
    elif not model.dialog:
        model.notice = Receipt(_("Copied."))
        model.effects.append(Announce(_("Copied.")))


@on("not-copied", str)
def not_copied(model: Model, text: str) -> None:
    open_dialog(model, BlockedText(text))
