"""The screen on which a game on this device is set up."""

from typing import Any, Self

from applejack.engine import parsing
from applejack.engine.box import VARIETIES
from applejack.engine.players import Player
from applejack.store.keeping import household
from applejack.store.saves.seat import people
from applejack.store.saves.setup import Setup, Variant
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import go
from applejack.ui.core.screen import Page
from applejack.ui.kit.markup import Markup
from applejack.ui.kit.parts import button, card, page
from applejack.ui.screens.game import opening
from applejack.ui.screens.setup.seats import seats, starter
from applejack.ui.screens.setup.variants import variants
from applejack.ui.text.i18n import _

on = Feature()


@on.screen
class SetupScreen(Page):
    """The options themselves are the model's, since the campaign and Embed offer them too."""

    name = "setup"

    def __init__(self, setup: Setup) -> None:
        self._seen: Setup | None = setup
        """The options when it last looked, unless another screen has had them since."""

    @classmethod
    def open(cls, model: Model, bookmark: object = None) -> Self:
        save = model.open_game and model.open_game.save
        if bookmark:
            model.setup = bookmarked(bookmark)
        # The same people often play again, so begin with the last game's seats.
        elif model.setup == Setup() and save and len(people(save.game.record.players)) > 1:
            model.setup = save.setup._replace(starter=model.setup.starter)
        return cls(model.setup)

    def bookmark(self, model: Model) -> Any:
        return bookmark_of(model.setup)

    def arrive(self) -> None:
        self._seen = None

    def catch_up(self, model: Model) -> None:
        """The household takes its seats, and whatever is changed here is remembered."""
        settings, before = model.store.settings, self._seen
        if before is None:
            model.setup = household.recall(settings, model.setup) or model.setup
        elif household.write(before) != household.write(model.setup):
            household.remember(settings, model.setup)
        self._seen = model.setup

    def company(self, model: Model) -> tuple[Player, ...]:
        return model.setup.seated

    def view(self, model: Model) -> Markup:
        return page(
            "setup",
            _("New game"),
            card(_("Who is playing?"), seats(model.setup, "screen"), starter(options(model))),
            card(_("Variants"), variants(model.setup, "screen")),
            footer=button("start", _("Start the game"), look="button primary grand"),
        )


def bookmark_of(setup: Setup) -> Any:
    chosen = sorted(variant.value for variant in setup.variants)
    return [household.write(setup), chosen, setup.tokens]


def bookmarked(bookmark: object) -> Setup:
    seated, chosen, tokens = parsing.several(3, bookmark)
    order = parsing.each(parsing.text, tokens) if tokens else None
    parsing.require(not order or sorted(order) == sorted(VARIETIES))
    wanted = frozenset(parsing.each(lambda name: parsing.member(Variant, name), chosen))
    return household.read(seated, Setup(variants=wanted, tokens=order))


def options(model: Model) -> Setup:
    """Who begins is a house rule, so it is kept with the settings."""
    return model.setup._replace(starter=model.store.settings.starter)


@on("set-up")
def set_up(model: Model) -> None:
    go(model, SetupScreen.open(model))


@on("start")
def start(model: Model) -> None:
    model.setup = model.setup.dressed()
    household.remember(model.store.settings, model.setup)
    opening.deal(model, options(model))
