"""Whichever way a person comes to the start of a daily deal, they get the day's one game."""

from datetime import date

from applejack.engine.game import Game
from applejack.store.saves import daily
from applejack.store.saves.origin import Daily, Practice
from applejack.store.saves.save import Save
from applejack.store.saves.seat import people
from applejack.store.saves.summary import Summary
from applejack.store.store import Store


def date_of(start: Game, today: date) -> str | None:
    """Today's or, for a friend further east, tomorrow's: if this is the start of that deal."""
    record = start.record
    day = daily.date_near(today, record)
    if not day or day < today.isoformat() or start.steps or not people(record.players):
        return None
    return day if daily.is_deal_of(day, record) else None


def find(store: Store, day: str, beat: int | None = None) -> Summary | Save:
    """The day's game or one that is played for fun, if either is under way. Otherwise a new one."""
    games, days = store.shelf.listing().games, store.days
    days.catch_up(day, games)
    for_fun = (game for game in games if not game.scores and _is_retry_of(day, game))
    resumed = days.under_way(day, games) or (next(for_fun, None) if days.is_begun(day) else None)
    return resumed or days.new_game(day, beat)


def for_practice(store: Store, day: str, beat: int | None = None) -> Summary | Save:
    """A past deal. Its record names no date, so that no export or retry can become a result."""
    games = store.shelf.listing().games
    practised = (g for g in games if isinstance(g.origin, Practice) and g.origin.day == day)
    going = next((game for game in practised if not game.scores), None)
    return going or Save.new(daily.deal(day).amended(daily=None), Practice(day, beat))


def _is_retry_of(day: str, game: Summary) -> bool:
    return isinstance(game.origin, Daily) and game.origin.retry and game.origin.date == day
