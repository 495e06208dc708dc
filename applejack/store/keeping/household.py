"""The people who play on this device, as the set-up last had them. It is one of the settings."""

from contextlib import suppress

from applejack.engine import parsing
from applejack.engine.errors import ApplejackError
from applejack.engine.players import MAX_PLAYERS, Player
from applejack.store.keeping.settings import Settings
from applejack.store.saves.setup import MOST_SITTING_OUT, Setup

_KEY = "household"


def write(setup: Setup) -> parsing.Fields:
    seats = (seat._replace(orchard="A", unknown="{}") for seat in setup.seats)
    return {"players": setup.players, "seats": [seat.to_data() for seat in seats]}


def read(value: object, setup: Setup) -> Setup:
    """These options, with those seats."""
    data = parsing.fields(value)
    seats = parsing.each(lambda seat: Player.from_data(0, seat), data.get("seats"))
    parsing.require(MAX_PLAYERS <= len(seats) <= MAX_PLAYERS + MOST_SITTING_OUT)
    players = parsing.whole(data.get("players"), range(1, MAX_PLAYERS + 1))
    return setup._replace(players=players, seats=seats)


def remember(settings: Settings, setup: Setup) -> None:
    settings.update({_KEY: write(setup)})


def recall(settings: Settings, setup: Setup) -> Setup | None:
    with suppress(ApplejackError):
        return read(settings.stored.get(_KEY), setup)
    return None
