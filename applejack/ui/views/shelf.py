"""The list of saved games."""

from datetime import datetime
from itertools import compress

from applejack.engine.position import TURNS_EACH
from applejack.ui import words
from applejack.ui.i18n import _, ngettext
from applejack.ui.markup import Markup, el, join
from applejack.ui.model import Model
from applejack.ui.saves import Summary
from applejack.ui.views.challenges import day_words
from applejack.ui.views.parts import button, card, note, page, row, tool

_PER_PAGE = 20


def shelf_screen(model: Model) -> Markup:
    games, damaged = model.shelf.listing()
    entries: list[Summary | str] = [*damaged, *games]
    last_page = max(0, len(entries) - 1) // _PER_PAGE
    number = min(model.shelf_page, last_page)
    shown = entries[number * _PER_PAGE :][:_PER_PAGE]
    items = (_damaged(entry) if isinstance(entry, str) else _saved(entry) for entry in shown)
    pager = row(
        button("shelf-page", _("Newer"), value=max(0, number - 1), enabled=number > 0),
        el("span", f"{number + 1}/{last_page + 1}"),
        button("shelf-page", _("Older"), value=number + 1, enabled=number < last_page),
    )
    return page(
        "shelf",
        _("Saved games"),
        card(
            ngettext("{n} game", "{n} games", len(entries)),
            el("ul", items, class_="shelf")
            if shown
            else note(_("Every game is saved here as you play.")),
            last_page > 0 and pager,
        ),
        card(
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
    variants = (_("Side B"), _("Apple tokens"), _("Reserve"))
    details = [
        state,
        *compress(variants, game.variants),
        _("Daily deal") if game.daily else "",
        _("Campaign") if game.campaign else "",
        _("assisted") if game.assisted else "",
    ]
    label = [
        el("b", words.listed(names) if len(names) > 1 else f"{_('Solo')}: {names[0]}"),
        [
            [" ", el("small", line)]
            for line in (" · ".join(filter(None, details)), f"{day_words(when)}, {when:%H:%M}")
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
        tool("sheet", "delete", _("Delete"), value=f"delete:{save_id}", aria_haspopup="dialog"),
    )


def confirm_deleting(save_id: str) -> Markup:
    return join(
        el("p", _("The game will be gone for good, and from the statistics too.")),
        row(
            button("close", _("Cancel")),
            button("delete", _("Delete"), value=save_id, look="button primary"),
        ),
    )
