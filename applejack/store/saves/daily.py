"""The daily deal: one solo game for each calendar date."""

from datetime import date, timedelta
from functools import lru_cache

from applejack.engine.game import Game
from applejack.engine.players import has_head_start
from applejack.engine.record import Record
from applejack.store.saves.setup import variants_of
from applejack.store.saves.summary import Deal


@lru_cache(8)  # Each move of any game is checked against three days' deals.
def deal(day: str) -> Game:
    """This seed is a promise: changing it would change every date's deal."""
    return Game.new([""], seed=f"applejack-daily-{day}").amended(daily=day)


def is_deal_of(day: str, game: Record | Deal) -> bool:
    plain = not variants_of(game) and not has_head_start(game.players)
    return len(game.players) == 1 and plain and _has_supply_of(day, game)


def date_of(game: Game) -> str | None:
    """The date that a game's record names, if the game is on that date's very deal."""
    day = game.record.daily
    return day if day and is_deal_of(day, game.record) else None


def date_near(today: date, game: Record | Deal) -> str | None:
    """The date whose tiles this game has, among those that are today somewhere in the world."""
    days = ((today + timedelta(days=ahead)).isoformat() for ahead in (0, 1, -1))
    return next((day for day in days if _has_supply_of(day, game)), None)


def _has_supply_of(day: str, game: Record | Deal) -> bool:
    return tuple(game.supply) == deal(day).record.supply
