"""Forms: the set-up, the settings, and what the statistics count."""

from applejack.engine.box import VARIETIES
from applejack.engine.record import MAX_NAME_LENGTH
from applejack.ui import words
from applejack.ui.controls.navigation import go
from applejack.ui.controls.routing import Routes
from applejack.ui.effects import Announce, Focus, SetFragment, Sound
from applejack.ui.i18n import set_language
from applejack.ui.model import Model
from applejack.ui.setup import Setup

on = Routes()


@on("set-up")
def set_up(model: Model, _value: str) -> None:
    """The same people often play again, so begin with the last game's seats."""
    table = model.table
    if model.setup == Setup() and table and table.lesson is None and table.position.players > 1:
        model.setup = Setup.like(table.game.record, table.save.chosen_order)
    go(model, "setup")


@on("players")
def set_players(model: Model, count: str) -> None:
    model.setup = model.setup._replace(players=int(count))


@on("name")
def set_name(model: Model, value: str) -> None:
    seat, _colon, name = value.partition(":")
    player = model.setup.seats[int(seat)]._replace(name=name[:MAX_NAME_LENGTH])
    model.setup = model.setup.with_seat(int(seat), player)


@on("computer")
def set_computer(model: Model, value: str) -> None:
    seat, _colon, level = value.partition(":")
    player = model.setup.seats[int(seat)]._replace(computer=level or None)
    model.setup = model.setup.with_seat(int(seat), player)


@on("variant")
def toggle_variant(model: Model, variant: str) -> None:
    model.setup = model.setup._replace(variants=model.setup.variants ^ {variant})


@on("token-order")
def set_token_order(model: Model, order: str) -> None:
    model.setup = model.setup._replace(tokens=VARIETIES if order == "chosen" else None)


@on("token")
def move_token(model: Model, variety: str) -> None:
    model.setup = model.setup.with_token_earlier(variety)
    order = ", ".join(map(words.variety, model.setup.tokens or ()))
    place = "sheet" if model.sheet else "screen"
    model.effects += [Focus(f"{place}-token-{variety}"), Announce(order)]


@on("setting")
def choose_setting(model: Model, value: str) -> None:
    name, _colon, chosen = value.partition(":")
    model.settings.update({name: chosen or None})
    if name == "language":
        set_language(chosen)
        model.error = model.notice = None
        # Or a link's language would win again at the next reload.
        model.effects.append(SetFragment(""))
    elif (name, chosen) == ("sound", "on"):
        model.effects.append(Sound(("honey",)))


@on("statistics-players")
def count_players(model: Model, players: str) -> None:
    model.statistics_players = int(players)


@on("statistics-assisted")
def count_assisted(model: Model, assisted: str) -> None:
    model.statistics_assisted = assisted == "yes"
