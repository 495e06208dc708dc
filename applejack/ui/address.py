"""The fragment of the page's address: what it opens, and what it says of the model."""

from applejack.engine.errors import N_, ApplejackError, excerpt
from applejack.store import links
from applejack.store.links.days import DayLink
from applejack.ui import features
from applejack.ui.core.feature import Feature
from applejack.ui.core.host import Linked
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import go, refuse
from applejack.ui.core.notices import Refusal
from applejack.ui.core.screen import Page
from applejack.ui.text.i18n import _, explain, languages, set_language

on = Feature()


def fragment(model: Model) -> str:
    if model.linked.fragment:
        return model.linked.fragment
    parameters = {"go": _name(model), "lang": model.linked.language}
    return "&".join(f"{key}={value}" for key, value in parameters.items() if value)


def _name(model: Model) -> str | None:
    if model.dialog and model.dialog.address:
        return model.dialog.address
    named = isinstance(model.screen, Page) and len(model.trail.screens) > 1
    return model.screen.name if named else None


@on("link", str)
def open_link(model: Model, text: str) -> None:
    asked, screen = links.parameter(text, "lang"), links.parameter(text, "go")
    language = asked if asked in languages() else None
    if language:
        set_language(language)
    model.linked = Linked(language, text.removeprefix("#"))
    try:
        if link := links.read(text):
            # Here, since it brings the replay, which few visits begin with.
            from applejack.ui.exchange.arriving.links import follow

            follow(model, link)
            return
        if day := DayLink.read(text):
            from applejack.ui.exchange.arriving.days import follow_day  # It brings the puzzles.

            follow_day(model, day)
            return
        if screen is not None:
            _open_named(model, screen)
        model.linked = Linked(language)
    except ApplejackError as error:
        refuse(model, _("That link was not opened: {why}.", why=explain(error)))


def drop_stored_link(model: Model) -> None:
    """Once its game is stored, a reload must resume the game and not open the link again.

    A refused link stays with its message: it may be one for the release that is about to arrive.
    """
    game, store = model.open_game, model.store
    at_risk = game and (store.tab.failing if game.is_draft else game.save.id in store.shelf.unsaved)
    if not at_risk and not model.screen.keeps_link and not isinstance(model.notice, Refusal):
        model.linked = model.linked._replace(fragment=None)


def _open_named(model: Model, name: str) -> None:
    if name == "rules":
        features.handler(model, "rules")(model, "")
    elif not (door := features.door(model, name)) or not issubclass(door.kind, Page):
        raise links.LinkError(N_("there is no screen called {name}"), name=excerpt(name))
    elif name != model.screen.name or model.dialog:
        go_to(model, name)


@on("go", str)
def go_to(model: Model, name: str) -> None:
    if (door := features.door(model, name)) and (screen := door.open(model, None)):
        go(model, screen)
