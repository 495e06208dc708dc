"""The dialogs that make links: to share, to embed, and to leave a frame."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum

from applejack.store.links import Kind, Link, fragment
from applejack.store.open_game import OpenGame
from applejack.store.origin import Challenge, Own, Practice, Watched, score_to_beat
from applejack.store.seat import people
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import open_dialog
from applejack.ui.core.screen import Page
from applejack.ui.exchange.copying import CopyDialog
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import choices, note
from applejack.ui.screens import setup
from applejack.ui.screens.tutorial.screen import Tutorial
from applejack.ui.text.i18n import SOURCE_LANGUAGE, _, language

on = Feature()

_FRAME_HEIGHT = 660


class Use(Enum):
    """What a link is for."""

    NEW = "new"
    FRIEND = "game"
    DEVICE = "device"
    DEAL = "deal"
    POSITION = "position"
    REPLAY = "replay"


def _wanted(text: str) -> Use | None:
    return Use(text) if text else None


class Share(CopyDialog):
    def __init__(self, wanted: Use | None) -> None:
        self.wanted = wanted

    def view(self, model: Model) -> tuple[str, Markup]:
        if not (links := _own_links(model) | _public_links(model)):
            return _("Share"), note(_("Open a game first."))
        use = _chosen(self.wanted, list(links))
        return _("Share"), join(
            _chooser("share", list(links), use, links[use]),
            self.link(model, links[use]),
        )

    def copying(self, model: Model) -> None:
        """The game may come back by link, so it has to be here when it does."""
        game = _own_game(model)
        if not game or self.wanted not in (None, Use.FRIEND, Use.DEVICE):
            return
        game.keep()
        if self.wanted is not Use.DEVICE and len(people(game.save.game.record.players)) > 1:
            game.change(replace(game.save, by_link=not game.save.seat, unsent=0))


class Embed(CopyDialog):
    def __init__(self, wanted: Use | None) -> None:
        self.wanted = wanted

    def view(self, model: Model) -> tuple[str, Markup]:
        # The link holds a deal only because a record must: whoever opens it gets a fresh one.
        fresh = Link(Kind.NEW, model.setup.deal(seed=""), chosen_order=model.setup.chosen_order)
        links = {Use.NEW: fresh} | _public_links(model)
        use = _chosen(self.wanted, list(links))
        chosen_language = "" if language() == SOURCE_LANGUAGE else f"&lang={language()}"
        snippet = el(
            "iframe",
            src=f"{model.host.address}embed.html#{fragment(links[use])}{chosen_language}",
            title="Applejack",
            loading="lazy",
            allow="clipboard-write",
            style=f"width:100%;height:{_FRAME_HEIGHT}px;border:0",
        )
        return _("Embed"), join(
            _chooser("embed", list(links), use, links[use]),
            use is Use.NEW
            and [setup.seats(model.setup, "dialog"), setup.variants(model.setup, "dialog")],
            # As a plain string, the markup is shown and not obeyed.
            self.field(_("Paste this into your page"), "".join(snippet)),
        )


class FullTab(CopyDialog):
    def view(self, model: Model) -> tuple[str, Markup]:
        link, title = _out_of_the_frame(model), _("Open in a full tab")
        screen = f"#go={model.screen.name}" if isinstance(model.screen, Page) else ""
        address = model.host.address + (f"#{fragment(link)}" if link else screen)
        anchor = el("a", title, href=address, target="_blank", rel="noopener", class_="button")
        return title, join(
            note(_("If the button does nothing here, copy the link into a new tab.")),
            self.field(_("Link"), address, anchor),
        )


@on("share", _wanted)
def share(model: Model, use: Use | None) -> None:
    open_dialog(model, Share(use))


@on("embed", _wanted)
def embed(model: Model, use: Use | None) -> None:
    open_dialog(model, Embed(use))


@on("full-tab")
def full_tab(model: Model) -> None:
    open_dialog(model, FullTab())


def _own_game(model: Model) -> OpenGame | None:
    """The open game, unless the screen shows another."""
    return None if model.screen.shown else model.open_game


def _own_links(model: Model) -> dict[Use, Link]:
    if not (game := _own_game(model)):
        return {}
    return {Use.FRIEND: Link.to_friend(game.save), Use.DEVICE: Link.to_own_device(game.save)}


def _public_links(model: Model) -> dict[Use, Link]:
    if not (shown := model.shown):
        return {}
    links = {
        Use.DEAL: Link.to_deal(shown.whole),
        Use.POSITION: Link(Kind.POSITION, shown.moment),
        Use.REPLAY: Link(Kind.REPLAY, shown.whole),
    }
    if shown.moment.position.over:
        del links[Use.POSITION]
    return links


def _out_of_the_frame(model: Model) -> Link | None:
    """The same game, with the same standing. One that nobody has moved in stays a draft."""
    if isinstance(model.screen, Tutorial):
        return None
    game, shown = model.open_game, model.shown
    own = game and shown and shown.whole == game.save.game and game.save.origin != Watched()
    if not game or not own:
        return Link(Kind.REPLAY, shown.whole) if shown else None
    save = game.save
    if game.is_draft and isinstance(save.origin, Practice):
        return Link(Kind.POSITION, save.game)
    if game.is_draft and isinstance(save.origin, Own | Challenge) and not save.game.record.assisted:
        return Link(Kind.DEAL, save.game, beat=score_to_beat(save.origin))
    return Link.to_own_device(save)


def _chosen(wanted: Use | None, possible: Sequence[Use]) -> Use:
    return wanted if wanted and wanted in possible else possible[0]


def _chooser(message: str, possible: Sequence[Use], chosen: Use, link: Link) -> Markup:
    names = {
        Use.NEW: _("New game"),
        Use.FRIEND: _("Play by link"),
        Use.DEVICE: _("Continue on another device"),
        Use.DEAL: _("This deal"),
        Use.POSITION: _("This position"),
        Use.REPLAY: _("A replay"),
    }
    options = {use.value: names[use] for use in possible}
    solo = link.game.position.players == 1
    return join(
        choices(_("What it opens"), message, options, chosen.value),
        note(_about(chosen, solo)),
        bool(link.seat and link.seat.keys)
        and note(el("b", _("This link holds the key to your seat. Send it to nobody else."))),
    )


def _about(use: Use, solo: bool) -> str:
    match use:
        case Use.NEW:
            return _("Each reader gets a fresh deal with these options.")
        case Use.FRIEND if solo:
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
