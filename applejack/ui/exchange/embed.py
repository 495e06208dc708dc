"""The Embed dialog: a frame for an article, or a picture with a link where frames are stripped."""

from enum import Enum

from applejack.store.links import Kind, Link
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import open_dialog
from applejack.ui.embedding.snippet import snippet
from applejack.ui.exchange.uses import LinkDialog, Use, Wish, named_use
from applejack.ui.kit.markup import Markup, join
from applejack.ui.screens import setup
from applejack.ui.text.i18n import _, language

on = Feature()


class Embed(LinkDialog):
    message = "embed"

    def view(self, model: Model) -> tuple[str, Markup]:
        return _("Embed"), self.form(model, self.links(model))

    def own_links(self, model: Model) -> dict[Use, Link]:
        # The link holds a deal only because a record must: whoever opens it gets a fresh one.
        fresh = model.setup.deal(seed="")
        return {Use.NEW: Link(Kind.NEW, fresh, chosen_order=model.setup.chosen_order)}

    def result(self, model: Model, use: Use, link: Link) -> Markup:
        return join(
            use is Use.NEW
            and [setup.seats(model.setup, "dialog"), setup.variants(model.setup, "dialog")],
            self.field(_("Paste this into your page"), snippet(link, model.host.address, language())),
        )


@on("embed", named_use)
def embed(model: Model, use: Use | None) -> None:
    open_dialog(model, Embed(Wish.of(model, use)))
