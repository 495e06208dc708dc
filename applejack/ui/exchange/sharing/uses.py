"""What Share and Embed have in common: choosing what a link opens, and what it carries."""

from abc import abstractmethod
from binascii import crc32
from collections.abc import Callable
from enum import Enum
from typing import ClassVar

from applejack.engine import comments
from applejack.engine.game import Game
from applejack.store.links import Link
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model, Shown
from applejack.ui.exchange.copying import CopyDialog
from applejack.ui.kit.markup import Child, Markup, el, join
from applejack.ui.kit.parts import choices, form_field, note
from applejack.ui.messages import Name
from applejack.ui.text.i18n import _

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


def named_use(text: str) -> Use | None:
    return Use(text) if text else None


class LinkDialog(CopyDialog):
    message: ClassVar[Name]
    """The one that opens it."""

    def __init__(self, model: Model, wanted: Use | None) -> None:
        before = model.dialog if isinstance(model.dialog, LinkDialog) else None
        self.shown: Shown | None = before.shown if before else model.shown
        """As it was when the dialog opened. A replay or a computer may play on behind it."""
        self.opens: Opens = before.opens if before else Opens.HERE
        self.wanted = wanted or _in_view(model)

    @abstractmethod
    def own_links(self, model: Model) -> dict[Use, Link]:
        """Those that the other dialog does not offer."""

    def links(self, model: Model) -> dict[Use, Link]:
        return self.own_links(model) | (self._public(model, self.shown) if self.shown else {})

    def use(self, links: dict[Use, Link]) -> Use:
        return self.wanted if self.wanted and self.wanted in links else next(iter(links))

    def as_file(self, model: Model) -> Game | None:
        """A puzzle's comment is not in the game's own record."""
        puzzle = self.links(model).get(Use.PUZZLE)
        return puzzle.game if puzzle and self.wanted is Use.PUZZLE else None

    def chooser(
        self, model: Model, links: dict[Use, Link], question: str, name_of: Callable[[Use], str]
    ) -> Markup:
        use = self.use(links)
        link, options = links[use], {possible.value: name_of(possible) for possible in links}
        key = _("This link holds the key to your seat. Send it to nobody else.")
        return join(
            choices(question, self.message, options, use.value),
            note(_about(use, link)),
            bool(link.seat and link.seat.keys) and note(el("b", key)),
            self.shown and self._details(model, self.shown, use),
        )

    def field(self, label: str, text: str, *more: Child) -> Markup:
        return el("div", super().field(label, text, *more), class_="stack to-copy", id="to-copy")

    def _public(self, model: Model, shown: Shown) -> dict[Use, Link]:
        whole, at = shown.whole, len(shown.moment.steps)
        deal = Link.to_deal(whole)
        replay = Link.to_replay(whole, at if at and self.opens is Opens.HERE else None)
        if shown.moment.position.over:
            return {Use.DEAL: deal, Use.REPLAY: replay}
        return {
            Use.DEAL: deal,
            Use.POSITION: Link.to_position(whole, at),
            Use.REPLAY: replay,
            Use.PUZZLE: shown.puzzle or Link.to_puzzle(whole, at, _comment(model, shown)),
        }

    def _details(self, model: Model, shown: Shown, use: Use) -> Markup | None:
        if use is Use.REPLAY and (at := len(shown.moment.steps)):
            moments = {
                Opens.HERE.value: _("After move {number}", number=at),
                Opens.AT_THE_START.value: _("At the start"),
            }
            return choices(_("Where it opens"), "opens-at", moments, self.opens.value)
        # Another author's comment would give the answer away.
        if use is Use.PUZZLE and not shown.puzzle:
            return _comment_field(_comment(model, shown))
        return None


@on("opens-at", Opens)
def choose_moment(model: Model, opens: Opens) -> None:
    if isinstance(dialog := model.dialog, LinkDialog):
        dialog.opens, dialog.copied = opens, False


@on("puzzle-comment", str)
def write_comment(model: Model, text: str) -> None:
    if isinstance(dialog := model.dialog, LinkDialog) and dialog.shown:
        model.store.tab.set(_comment_key(dialog.shown), text[: comments.MAX_LENGTH])
        dialog.copied = dialog.comments_declined = False


def _in_view(model: Model) -> Use | None:
    if model.shown and model.shown.puzzle:
        return Use.PUZZLE
    return Use.REPLAY if model.screen.name == "replay" else None


def _comment(model: Model, shown: Shown) -> str:
    record, typed = shown.moment.record, model.store.tab.get(_comment_key(shown))
    return record.comments.get(len(record.actions), "") if typed is None else typed


def _comment_key(shown: Shown) -> str:
    """Where what is typed for a puzzle at this moment outlasts the dialog, and a reload."""
    record = shown.moment.record
    moment = ",".join(map(str, (*record.supply, *record.actions)))
    return f"puzzle-comment:{crc32(moment.encode()):08x}"


def _comment_field(text: str) -> Markup:
    box = form_field(
        "textarea",
        "puzzle-comment",
        # HTML drops a line break that comes first.
        f"\n{text}",
        id="puzzle-comment",
        rows=2,
        maxlength=comments.MAX_LENGTH,
        dir="auto",
    )
    label = _(
        "Your comment, shown after the answer (up to {limit} characters)", limit=comments.MAX_LENGTH
    )
    return el("label", label, box, class_="copyable")


def _about(use: Use, link: Link) -> str:
    match use:
        case Use.NEW:
            return _("Each reader gets a fresh deal with these options.")
        case Use.FRIEND if link.game.position.over:
            return _("Whoever opens it sees how the game ended.")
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
