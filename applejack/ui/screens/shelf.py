"""The list of saved games."""

from datetime import datetime
from typing import Any, Self

from applejack.engine.errors import ApplejackError
from applejack.engine.position import TURNS_EACH
from applejack.store.setup import Variant
from applejack.store.summary import Summary
from applejack.ui.core.confirm import Confirm
from applejack.ui.core.effects import Focus, Request
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import go, open_dialog, refuse
from applejack.ui.core.screen import Page
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, card, note, page, row, tool
from applejack.ui.screens.game.opening import cannot_open
from applejack.ui.screens.replay import Replay
from applejack.ui.text import kinds, words
from applejack.ui.text.i18n import _, ngettext

on = Feature()

_PER_PAGE = 20


@on.screen
class ShelfScreen(Page):
    name = "shelf"

    def __init__(self, page_number: int = 0) -> None:
        self.page_number = page_number

    @classmethod
    def open(cls, model: Model, bookmark: Any = None) -> Self:
        return cls(int(bookmark or 0))

    def bookmark(self, model: Model) -> int:
        return self.page_number

    def view(self, model: Model) -> Markup:
        games, damaged = model.store.shelf.listing()
        return page(
            "shelf", _("Saved games"), _list([*damaged, *games], self.page_number), _files()
        )


in_shelf = on.at(ShelfScreen)


@in_shelf("shelf-page", int)
def turn_page(model: Model, screen: ShelfScreen, number: int) -> None:
    screen.page_number = number
    model.effects += [Request.SCROLL_TO_TOP, Focus("heading")]


@in_shelf("replay-saved", str)
def replay_saved(model: Model, screen: ShelfScreen, save_id: str) -> None:
    try:
        go(model, Replay(model.store.shelf.load(save_id).game))
    except ApplejackError as error:
        refuse(model, cannot_open(error))


@in_shelf("delete", str)
def delete(model: Model, screen: ShelfScreen, save_id: str) -> None:
    def for_good() -> None:
        model.store.shelf.delete(save_id)
        model.effects.append(Focus("heading"))

    warning = _("The game will be gone for good, and from the statistics too.")
    open_dialog(model, Confirm(_("Delete this game?"), warning, _("Delete"), for_good))


def _list(entries: list[Summary | str], wanted: int) -> Markup:
    """A game that cannot be read is given by its id alone."""
    last_page = max(0, len(entries) - 1) // _PER_PAGE
    number = min(wanted, last_page)
    shown = entries[number * _PER_PAGE :][:_PER_PAGE]
    items = (_damaged(entry) if isinstance(entry, str) else _saved(entry) for entry in shown)
    pager = row(
        button("shelf-page", _("Newer"), value=max(0, number - 1), enabled=number > 0),
        el("span", f"{number + 1}/{last_page + 1}"),
        button(
            "shelf-page", _("Older"), value=min(last_page, number + 1), enabled=number < last_page
        ),
    )
    return card(
        ngettext("{n} game", "{n} games", len(entries)),
        el("ul", items, class_="shelf")
        if shown
        else note(_("Every game is saved here as you play.")),
        last_page > 0 and pager,
    )


def _files() -> Markup:
    return card(
        _("Files"),
        note(
            _(
                "Games are kept in this browser alone. A backup holds all of them, with your "
                "daily results and settings. Restoring one adds to what is here."
            )
        ),
        row(
            button("back-up", _("Back up everything")),
            button("choose-file", _("Restore a backup"), value="restore"),
            button("choose-file", _("Import a record"), value="import"),
        ),
    )


def _saved(game: Summary) -> Markup:
    names = words.names(game.players)
    if game.scores:
        state = " : ".join(map(str, game.scores))
    else:
        number = min(game.turns // len(names) + 1, TURNS_EACH)
        state = _("Turn {number} of {turns}", number=number, turns=TURNS_EACH)
    when = datetime.fromtimestamp(game.updated)
    variants = {
        Variant.SIDE_B: _("Side B"),
        Variant.TOKENS: _("Apple tokens"),
        Variant.RESERVE: _("Reserve"),
    }
    details = [
        state,
        *kinds.labels(game.origin),
        *(name for variant, name in variants.items() if variant in game.variants),
        _("assisted") if game.assisted else "",
    ]
    label = [
        el("b", words.listed(names) if len(names) > 1 else f"{_('Solo')}: {names[0]}"),
        [
            [" ", el("small", line)]
            for line in (" · ".join(filter(None, details)), f"{words.day(when)}, {when:%H:%M}")
        ],
    ]
    return el(
        "li",
        button("open", label, value=game.id, look="saved"),
        tool("replay-saved", "play", _("Replay"), value=game.id),
        _file_tools(game.id),
    )


def _damaged(save_id: str) -> Markup:
    label = [
        el("b", _("A game that cannot be read")),
        " ",
        el("small", _("It can still be downloaded.")),
    ]
    return el(
        "li", button("open", label, value=save_id, look="saved damaged"), _file_tools(save_id)
    )


def _file_tools(save_id: str) -> Markup:
    return join(
        tool("download-save", "download", _("Download"), value=save_id),
        tool("delete", "delete", _("Delete"), value=save_id, aria_haspopup="dialog"),
    )
