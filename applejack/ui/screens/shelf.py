"""The list of saved games."""

from collections.abc import Iterator
from datetime import datetime
from typing import Self

from applejack.engine import parsing
from applejack.engine.errors import ApplejackError
from applejack.store.saves import glance
from applejack.store.saves.summary import Summary
from applejack.ui.core.confirm import Confirm
from applejack.ui.core.effects import Focus, Request
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import go, open_dialog, refuse
from applejack.ui.core.screen import Page
from applejack.ui.kit.markup import Markup, classes, el, join
from applejack.ui.kit.parts import (
    button,
    card,
    icon,
    item_text,
    note,
    page,
    picture,
    row,
    tool,
    use,
)
from applejack.ui.kit.sketch import sketch
from applejack.ui.screens.game.opening import cannot_open
from applejack.ui.screens.replay import Notebook, Replay
from applejack.ui.text import saves, words
from applejack.ui.text.i18n import _, ngettext
from applejack.ui.text.online import keys_warning

on = Feature()

_PER_PAGE = 12


@on.screen
class ShelfScreen(Page):
    name = "shelf"

    def __init__(self, page_number: int = 0) -> None:
        self.page_number = page_number

    @classmethod
    def open(cls, model: Model, bookmark: object = None) -> Self:
        return cls(parsing.whole(bookmark or 0, range(10**6)))

    def bookmark(self, model: Model) -> int:
        return self.page_number

    def view(self, model: Model) -> Markup:
        games, damaged = model.store.shelf.listing()
        first = [game for game in games if glance.needs_us(game)]
        first = first or [game for game in games if not game.scores and game.seat is None][:1]
        entries: list[Summary | str] = [*first, *damaged, *(g for g in games if g not in first)]
        going = first[0] if first else None
        content = _list(entries, self.page_number, going) if entries else _empty()
        crowded = bool(games) and not model.host.framed and model.store.room.is_low
        return page(
            "shelf", _("Saved games"), content, _files(any(g.online for g in games), crowded)
        )


in_shelf = on.at(ShelfScreen)


@in_shelf("shelf-page", int)
def turn_page(model: Model, screen: ShelfScreen, number: int) -> None:
    screen.page_number = number
    model.effects += [Request.SCROLL_TO_TOP, Focus("heading")]


@in_shelf("replay-saved", str)
def replay_saved(model: Model, screen: ShelfScreen, save_id: str) -> None:
    try:
        go(model, Replay.looking_back(Notebook(model.store.shelf.load(save_id).game, save_id)))
    except ApplejackError as error:
        refuse(model, cannot_open(error))


@in_shelf("delete", str)
def delete(model: Model, screen: ShelfScreen, save_id: str) -> None:
    def for_good() -> None:
        from applejack.ui.coach import kept  # It brings the master.

        kept.delete(model, save_id)
        model.effects.append(Focus("heading"))

    warning = " ".join(_losses(model, model.store.shelf.summary(save_id)))
    open_dialog(model, Confirm(_("Delete this game?"), warning, _("Delete"), for_good))


def _losses(model: Model, game: Summary | None) -> Iterator[str]:
    yield _("The game will be gone for good, with any comments and reviews.")
    if game and game.scores and game.standing.statistics:
        yield _("Your statistics, medals and achievements stay.")
    if (
        game
        and not game.scores
        and (game.actions or game.assisted)
        and model.store.days.at_stake(game)
    ):
        yield _(
            "Its day will then have no result, since only the first game on a daily deal counts."
        )
    if game and game.seat and game.seat.plays and (game.seat.unsent or not game.ended):
        yield _("The others are not told, and will go on waiting for you.")


def _empty() -> Markup:
    scene = picture(200, 112, use("tree", -26, -8, 1), use("sheep", 52, 40, 1.1))
    return el(
        "section",
        scene,
        el("h2", _("Nothing has been planted yet")),
        el("p", _("Every game is saved here as you play.")),
        button("set-up", _("New game"), look="button primary grand"),
        class_="card nothing-yet",
    )


def _list(entries: list[Summary | str], wanted: int, going: Summary | None) -> Markup:
    """A game that cannot be read is given by its id alone. `going` is the one to go on with."""
    last_page = (len(entries) - 1) // _PER_PAGE
    number = min(wanted, last_page)
    items = (
        _damaged(entry) if isinstance(entry, str) else _saved(entry, entry is going)
        for entry in entries[number * _PER_PAGE :][:_PER_PAGE]
    )
    pager = row(
        button("shelf-page", _("Newer"), value=max(0, number - 1), enabled=number > 0),
        el("span", f"{number + 1}/{last_page + 1}", class_="plaque"),
        button(
            "shelf-page", _("Older"), value=min(last_page, number + 1), enabled=number < last_page
        ),
    )
    return el(
        "section",
        el(
            "header",
            el("h2", ngettext("{n} game", "{n} games", len(entries)), class_="plaque"),
            button("set-up", _("New game"), look=classes("button", primary=not going)),
            class_="apart",
        ),
        el("ul", items, class_="columns"),
        last_page > 0 and pager,
        class_="stack shelf",
    )


def _files(with_keys: bool, crowded: bool) -> Markup:
    return card(
        _("Keep them safe"),
        note(
            _(
                "Games are kept in this browser alone. A backup holds all of them, with your "
                "results and settings. Restoring one adds to what is here."
            )
        ),
        with_keys and note(keys_warning()),
        crowded and note(saves.nearly_full()),
        el(
            "div",
            button("back-up", icon("download"), _("Back up everything"), look="item"),
            crowded and button("make-room", icon("delete"), _("Make room"), look="item"),
            button(
                "choose-file", icon("undo"), _("Restore a backup"), value="restore", look="item"
            ),
            button("paste", icon("upload"), _("Open a file or a link"), look="item"),
            class_="items",
        ),
    )


def _saved(game: Summary, foremost: bool) -> Markup:
    seat, when = _pictured_seat(game), datetime.fromtimestamp(game.updated)
    several = len(game.players) > 1
    named = several or game.players[0].name.strip()
    lines = (
        named and words.listed(words.names(game.players)),
        (several and " : ".join(map(str, game.scores))) if game.scores else saves.turn(game),
        " · ".join(saves.remarks(game)),
    )
    label = item_text(
        el("b", saves.title(game)),
        " ",
        el("strong", saves.state(game), class_=_is_up_to_us(game) and "chip"),
        [[" ", el("small", line)] for line in lines if line],
        foremost and [" ", el("span", _("Continue"), class_="button primary")],
    )
    return el(
        "li",
        button(
            "open",
            sketch(glance.orchard(game, seat), seat),
            label,
            value=game.id,
            look="item saved",
        ),
        el("small", f"{words.day(when)}, {when:%H:%M}"),
        tool("replay-saved", "replay", _("Look back"), value=game.id),
        _file_tools(game.id),
        class_=classes("card", foremost=foremost),
    )


def _is_up_to_us(game: Summary) -> bool:
    return glance.needs_us(game) or (game.seat is None and not game.scores)


def _pictured_seat(game: Summary) -> int:
    """One's own orchard or, among several people, the one that the caption is about."""
    if game.you is not None:
        return game.you
    return game.scores.index(max(game.scores)) if game.scores else glance.seat_to_move(game)


def _damaged(save_id: str) -> Markup:
    label = item_text(
        el("b", _("A game that cannot be read")),
        " ",
        el("small", _("It can still be downloaded.")),
    )
    opens = button("open", icon("help"), label, value=save_id, look="item saved damaged")
    return el("li", opens, _file_tools(save_id), class_="card")


def _file_tools(save_id: str) -> Markup:
    return join(
        tool("download-save", "download", _("Download"), value=save_id),
        tool("delete", "delete", _("Delete"), value=save_id, aria_haspopup="dialog"),
    )
