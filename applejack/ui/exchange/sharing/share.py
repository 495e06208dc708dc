"""The Share dialog: the one way out for the game in view, as a link, a picture or a file."""

from dataclasses import replace

from applejack.store.links import Link
from applejack.store.open_game import OpenGame
from applejack.store.saves.seat import people
from applejack.store.saves.sharing import ByLink
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import open_dialog
from applejack.ui.exchange.copying import hand_over
from applejack.ui.exchange.qr import Scannable
from applejack.ui.exchange.sharing.pictures import show_picture
from applejack.ui.exchange.sharing.uses import LinkDialog, Use, named_use
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, icon, note
from applejack.ui.text.i18n import _

on = Feature()


class Share(LinkDialog, Scannable):
    message = "share"

    def view(self, model: Model) -> tuple[str, Markup]:
        if not (links := self.links(model)):
            return _("Share"), note(_("Open a game first."))
        use = self.use(links)
        link = (self.ways if use is Use.DEVICE else self.link)(model, links[use])
        chooser = self.chooser(model, links, _("What would you like to do?"), _wish)
        return _("Share"), join(chooser, link, _other_ways(model, use))

    def own_links(self, model: Model) -> dict[Use, Link]:
        if not (game := _own_game(model)):
            return {}
        return {Use.FRIEND: Link.to_friend(game.save), Use.DEVICE: Link.to_own_device(game.save)}

    def copying(self, model: Model) -> None:
        """The game may come back by link, so it has to be here when it does."""
        game = _own_game(model)
        if not game or self.wanted not in (None, Use.FRIEND, Use.DEVICE):
            return
        game.keep()
        if self.wanted is not Use.DEVICE and len(people(game.save.game.record.players)) > 1:
            if not game.save.seat:
                game.change(replace(game.save, sharing=ByLink()))
            hand_over(model, game)


@on("share", named_use)
def share(model: Model, use: Use | None) -> None:
    open_dialog(model, Share(model, use))


on("share-as", named_use)(share)  # Under another name, so that the menu's hook stays the only one.


@on("share-picture")
def share_picture(model: Model) -> None:
    """Under another name, so that the menu's hook stays the only one."""
    show_picture(model, "")


def _own_game(model: Model) -> OpenGame | None:
    """The open game, unless the screen shows another."""
    return None if model.screen.shown else model.open_game


def _wish(use: Use) -> str:
    return {
        Use.FRIEND: _("Pass the game to a friend"),
        Use.DEVICE: _("Continue on another device"),
        Use.DEAL: _("Challenge someone to this deal"),
        Use.POSITION: _("Let someone try from here"),
        Use.REPLAY: _("Show how the game went"),
        Use.PUZZLE: _("Set this move as a puzzle"),
    }[use]


def _other_ways(model: Model, use: Use) -> Markup:
    public = Use.REPLAY if use in (Use.FRIEND, Use.DEVICE) else use
    return el(
        "div",
        button("share-picture", icon("picture"), _("Make a picture"), look="item"),
        model.host.public_address
        and button("embed", icon("code"), _("Put it in a blog"), value=public.value, look="item"),
        button("save-record", icon("download"), _("Save it as a file"), look="item"),
        class_="not-a-link",
    )
