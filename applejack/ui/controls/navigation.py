"""Screens, sheets and notices."""

from applejack.ui.controls.routing import Routes
from applejack.ui.effects import Announce, Focus, Request
from applejack.ui.model import Model, Sheet

on = Routes()


@on("go")
def go(model: Model, screen: str) -> None:
    """Leaving a screen also ends its task."""
    model.screen = screen
    model.sheet = model.task = model.error = model.notice = model.variety = None
    model.shelf_page = 0
    model.effects += [Request("top"), Focus("heading")]
    if way_back(model) and not model.host.framed:
        model.effects.append(Request("history"))


def way_back(model: Model) -> str | None:
    """The screen that Back leads to, if any."""
    if model.screen == "replay" and model.replay:
        return model.replay.back
    return {"home": None, "table": None, "review": "table"}.get(model.screen, "home")


@on("back")
def back(model: Model, _value: str) -> None:
    if screen := way_back(model):
        go(model, screen)


@on("sheet")
def open_sheet(model: Model, value: str) -> None:
    name, _colon, subject = value.partition(":")
    model.sheet, model.copied = Sheet(name, subject), False


@on("close")
def close_sheet(model: Model, _value: str) -> None:
    model.sheet = None


@on("dismiss")
def dismiss(model: Model, _value: str) -> None:
    model.error = model.notice = None


def refuse(model: Model, text: str) -> None:
    model.error, model.notice, model.sheet = text, None, None
    model.effects.append(Request("top"))


def notify(model: Model, text: str) -> None:
    model.notice, model.error, model.sheet = text, None, None
    model.effects.append(Announce(text))


@on("variety")
def outline_variety(model: Model, variety: str) -> None:
    model.variety = None if variety == model.variety else variety


@on("shelf-page")
def turn_shelf_page(model: Model, page: str) -> None:
    model.shelf_page = int(page)
    model.effects += [Request("top"), Focus("heading")]


@on("offline-ready")
def offline_ready(model: Model, _value: str) -> None:
    model.offline = True


@on("update-waiting")
def update_waiting(model: Model, waiting: str) -> None:
    model.update_waiting = waiting != "later"


@on("update")
def apply_update(model: Model, _value: str) -> None:
    model.effects.append(Request("update"))
