"""What the page does, at a quiet moment, to keep the saved games safe."""

from applejack.ui.core.effects import Request
from applejack.ui.core.feature import Feature
from applejack.ui.core.host import Installing, Persistence
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import notify
from applejack.ui.core.notices import Offer
from applejack.ui.exchange.keeping import downloads
from applejack.ui.screens.game.screen import OwnTable
from applejack.ui.text.i18n import _
from applejack.ui.text.saves import nearly_full

WARNED = "warned"
"""Not a setting, as those travel with a backup to browsers that have said nothing yet."""
_QUIET_SCREENS = ("home", "shelf", "daily", "statistics", "puzzles", "pad")

on = Feature()


@on("persistence-refused", Installing)
def refused(model: Model, installing: Installing) -> None:
    model.browser.persistence, model.browser.installing = Persistence.REFUSED, installing


def attend(model: Model) -> None:
    _warn_of_room(model)
    _ask_to_persist(model)


def _warn_of_room(model: Model) -> None:
    """Once a visit, and while there is still room to go on for a long time."""
    if model.browser.told_of_room or model.notice or model.host.framed or not _is_quiet(model):
        return
    if model.store.room.is_low and _has_something_to_lose(model):
        model.browser.told_of_room = True
        notify(model, nearly_full(), Offer(_("Make room"), lambda: _make_room(model)))


def _make_room(model: Model) -> None:
    # Here, since it brings the saved games' screen and the replay, which few visits begin with.
    from applejack.ui.exchange.keeping.tidying import make_room

    make_room(model)


def _ask_to_persist(model: Model) -> None:
    """Firefox puts the request to the player."""
    browser, storage = model.browser, model.store.storage
    if browser.persistence not in (Persistence.WANTED, Persistence.REFUSED):
        return
    if not _is_quiet(model) or not _has_something_to_lose(model):
        return
    if browser.persistence is Persistence.WANTED:
        browser.persistence = Persistence.ASKED
        model.effects.append(Request.PERSIST_STORAGE)
    elif not model.notice and model.screen.name != "home":  # Which has doors enough.
        browser.persistence = Persistence.ASKED
        if storage.get(WARNED) is None:
            storage.set(WARNED, "1")
            back_up = Offer(_("Back up"), lambda: downloads.back_up(model))
            notify(model, _suggestion(browser.installing), back_up)


def _is_quiet(model: Model) -> bool:
    screen = model.screen
    if model.dialog:
        return False
    if isinstance(screen, OwnTable):
        # A first result, or a step up the ladder, has its screen to itself.
        found = screen.honours
        return bool(found and not (screen.counting or found.is_first_result or found.beaten))
    return screen.name in _QUIET_SCREENS


def _has_something_to_lose(model: Model) -> bool:
    """Where storage fails, the page is saying worse already."""
    store = model.store
    if model.host.framed or store.storage.failing:
        return False
    played = any(game.actions for game in store.shelf.listing().games)
    return played or bool(store.results.entries() or store.puzzles.entries() or store.pad.texts())


def _suggestion(installing: Installing) -> str:
    match installing:
        case Installing.SHARES_STORAGE:
            return _(
                "This browser may erase your games. Back them up, or install Applejack as an app."
            )
        case Installing.STARTS_EMPTY:
            return _(
                "This browser may erase your games. An installed app is safer, but starts empty:"
                " restore a backup in it."
            )
        case Installing.NOT_OFFERED:
            return _("This browser may erase your games. A backup keeps them safe.")
