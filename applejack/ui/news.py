"""What the browser reports of its own accord."""

from applejack.store import settings, shelf
from applejack.ui.core.effects import Request
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.text.i18n import set_language

on = Feature()


@on("stored-elsewhere", str)
def stored_elsewhere(model: Model, key: str) -> None:
    """Another tab has written to storage. An empty key means that it cleared it all."""
    store = model.store
    if key in (settings.KEY, ""):
        before = store.settings["language"]
        store.settings.reload()
        if (language := store.settings["language"]) and language != before:
            set_language(language)
    if not key or key.startswith(shelf.FOLDER):
        store.shelf.reread(key.removeprefix(shelf.FOLDER) or None)


@on("new-day")
def new_day(model: Model) -> None:
    """Screens read the date as they are drawn, so the redraw that follows is all that it takes."""


@on("offline-ready")
def offline_ready(model: Model) -> None:
    model.browser.offline_ready = True


@on("update-waiting")
def update_waiting(model: Model) -> None:
    model.browser.update_waiting = True


@on("update-later")
def update_later(model: Model) -> None:
    model.browser.update_waiting = False


@on("update")
def apply_update(model: Model) -> None:
    model.effects.append(Request.APPLY_UPDATE)
