"""What Share and Embed have in common: choosing what a link opens, and what it carries."""

from abc import abstractmethod
from enum import Enum
from typing import ClassVar, NamedTuple

from applejack.engine import comments
from applejack.store import importing
from applejack.store.links import Link, TooLongError
from applejack.ui.core.effects import Announce, Focus
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.screen import Shown
from applejack.ui.exchange import files
from applejack.ui.exchange.copying import CopyDialog
from applejack.ui.kit.markup import Child, Markup, el
from applejack.ui.kit.parts import button, choices, icon, note, row
from applejack.ui.text.i18n import _, ngettext

on = Feature()


class Use(Enum):
    """What a link is for."""

    NEW = "new"
    FRIEND = "game"
    DEVICE = "device"
    DEAL = "deal"
    POSITION = "position"
    REPLAY = "replay"
    PUZZLE = "puzzle"


class Opens(Enum):
    """Where a replay does."""

    HERE = "here"
    AT_THE_START = "start"


class Comments(Enum):
    CARRIED = "carried"
    LEFT_OUT = "left-out"


class Wish(NamedTuple):
    use: Use | None = None
    opens: Opens = Opens.HERE
    comments: Comments = Comments.CARRIED

    @classmethod
    def of(cls, model: Model, use: Use | None) -> "Wish":
        """From one dialog to the other, a choice stands. Leaving comments out is asked afresh."""
        before = model.dialog.wish if isinstance(model.dialog, LinkDialog) else cls()
        if not use and model.shown and model.shown.puzzle:
            use = Use.PUZZLE
        elif not use and model.screen.name == "replay":
            use = Use.REPLAY
        return cls(use, before.opens)


def named_use(text: str) -> Use | None:
    return Use(text) if text else None


class LinkDialog(CopyDialog):
    message: ClassVar[str]
    """The one that opens it."""

    def __init__(self, wish: Wish) -> None:
        self.wish = wish

    @abstractmethod
    def own_links(self, model: Model) -> dict[Use, Link]:
        """Those that the other dialog does not offer."""

    @abstractmethod
    def result(self, model: Model, use: Use, link: Link) -> Markup:
        """The link, in the form to copy. Raises TooLongError."""

    def links(self, model: Model) -> dict[Use, Link]:
        return self.own_links(model) | (self._public(model, model.shown) if model.shown else {})

    def chosen(self, links: dict[Use, Link]) -> tuple[Use, Link]:
        use = self.wish.use if self.wish.use and self.wish.use in links else next(iter(links))
        left_out = self.wish.comments is Comments.LEFT_OUT
        return use, links[use].without_comments() if left_out else links[use]

    def form(self, model: Model, links: dict[Use, Link]) -> Markup:
        use, link = self.chosen(links)
        try:
            result, carried = self.result(model, use, link), self._carried(use, link)
        except TooLongError:
            result, carried = self._too_long(use), None
        options = {possible.value: _name(possible) for possible in links}
        key = _("This link holds the key to your seat. Send it to nobody else.")
        return el(
            "div",
            choices(_("What it opens"), self.message, options, use.value),
            note(_about(use, link), carried and f" {carried}"),
            bool(link.seat and link.seat.keys) and note(el("b", key)),
            model.shown and self._details(model, model.shown, use),
            result,
            class_="link-form",
        )

    def _public(self, model: Model, shown: Shown) -> dict[Use, Link]:
        whole, at = shown.whole, len(shown.moment.steps)
        links = {Use.DEAL: Link.to_deal(whole)}
        if not shown.moment.position.over:
            links[Use.POSITION] = Link.to_position(whole, at)
        links[Use.REPLAY] = Link.to_replay(whole, at if at and self.wish.opens is Opens.HERE else None)
        if not shown.moment.position.over:
            links[Use.PUZZLE] = shown.puzzle or Link.to_puzzle(whole, at, _comment(model, shown))
        return links

    def _details(self, model: Model, shown: Shown, use: Use) -> Child:
        if use is Use.REPLAY and (at := len(shown.moment.steps)):
            moments = {
                Opens.HERE.value: _("Move {number}, as now", number=at),
                Opens.AT_THE_START.value: _("The start"),
            }
            return choices(_("It opens at"), "opens-at", moments, self.wish.opens.value)
        # Someone else's comment would give the answer away.
        if use is Use.PUZZLE and not shown.puzzle:
            return _comment_field(_comment(model, shown))
        return None

    def _carried(self, use: Use, link: Link) -> str | None:
        if self.wish.comments is Comments.LEFT_OUT:
            return _("The comments are left out.")
        count = len(link.game.record.comments)
        if not count or use is Use.PUZZLE or link.kind.starts_afresh:
            return None
        return ngettext("It carries {n} comment.", "It carries all {n} comments.", count)

    def _too_long(self, use: Use) -> Markup:
        if use is Use.PUZZLE:
            said = _("The comment is too long for this link. Shorten it, or send the file.")
        else:
            said = _("The comments do not fit in this link. The file holds them all.")
        return el(
            "div",
            el("p", said, role="alert", class_="refusal"),
            row(
                use is not Use.PUZZLE and button("leave-comments-out", _("Link without comments")),
                button("export-link", icon("download"), _("Export the record"), look="button primary"),
            ),
            class_="too-long",
        )


def _changed(model: Model) -> LinkDialog | None:
    """The open dialog, whose text is no longer the one that was copied."""
    if not isinstance(model.dialog, LinkDialog):
        return None
    model.dialog.copied = False
    return model.dialog


@on("opens-at", Opens)
def choose_moment(model: Model, opens: Opens) -> None:
    if dialog := _changed(model):
        dialog.wish = dialog.wish._replace(opens=opens)


@on("puzzle-comment", str)
def write_comment(model: Model, text: str) -> None:
    if _changed(model) and model.shown:
        model.puzzle_comments[model.shown.moment.record] = text[: comments.MAX_LENGTH]


@on("leave-comments-out")
def leave_comments_out(model: Model) -> None:
    if dialog := _changed(model):
        dialog.wish = dialog.wish._replace(comments=Comments.LEFT_OUT)
        model.effects += [Focus("dialog-body"), Announce(_("The comments are left out."))]


@on("export-link")
def export(model: Model) -> None:
    """What the link would have held, which for a puzzle includes the comment as it was typed."""
    if isinstance(dialog := model.dialog, LinkDialog) and (links := dialog.links(model)):
        _use, link = dialog.chosen(links)
        files.download(model, "applejack", importing.exported(link.game))


def _comment(model: Model, shown: Shown) -> str:
    record = shown.moment.record
    return model.puzzle_comments.get(record, record.comments.get(len(record.actions), ""))


def _comment_field(text: str) -> Markup:
    box = el(
        "textarea",
        # HTML drops a line break that comes first.
        f"\n{text}",
        id="puzzle-comment",
        rows=2,
        maxlength=comments.MAX_LENGTH,
        dir="auto",
        data_input="puzzle-comment",
    )
    label = _(
        "Your comment, shown after the answer (up to {limit} characters)", limit=comments.MAX_LENGTH
    )
    return el("label", label, box, class_="copyable written")


def _name(use: Use) -> str:
    return {
        Use.NEW: _("New game"),
        Use.FRIEND: _("Play by link"),
        Use.DEVICE: _("Continue on another device"),
        Use.DEAL: _("This deal"),
        Use.POSITION: _("This position"),
        Use.REPLAY: _("A replay"),
        Use.PUZZLE: _("A puzzle"),
    }[use]


def _about(use: Use, link: Link) -> str:
    match use:
        case Use.NEW:
            return _("Each reader gets a fresh deal with these options.")
        case Use.FRIEND if link.game.position.players == 1:
            return _("Whoever opens it plays on from here as a guest, and it does not count there.")
        case Use.FRIEND:
            return _(
                "Send it after your turn. Whoever opens it continues this game, and sends one back."
            )
        case Use.DEVICE:
            return _(
                "Open it on your own other device. The game counts there as it does here: "
                "for the statistics, its campaign or its daily deal."
            )
        case Use.DEAL:
            return _("The same tiles from the start, with the score to beat if there is one.")
        case Use.POSITION:
            return _("A new game from this very moment, to solve.")
        case Use.REPLAY:
            return _("The game so far, to step through.")
        case Use.PUZZLE:
            return _("The reader makes the next move, and the master judges it.")
