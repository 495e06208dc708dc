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
    going = next((game for game in _practised(store, day) if not game.scores), None)
    return going or Save.new(daily.deal(day).amended(daily=None), Practice(day, beat))


def score_on(store: Store, day: str) -> int | None:
    """The day's result or, without one, that of the first practice on its deal."""
    if result := store.results.result(day):
        return result.score
    return next((game.scores[0] for game in _practised(store, day)[::-1] if game.scores), None)


def _practised(store: Store, day: str) -> list[Summary]:
    games = store.shelf.listing().games
    return [game for game in games if isinstance(game.origin, Practice) and game.origin.day == day]


def _is_retry_of(day: str, game: Summary) -> bool:
    return isinstance(game.origin, Daily) and game.origin.retry and game.origin.date == day
