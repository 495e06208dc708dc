"""The daily deal: one solo game for each calendar date, and how it went."""

import json
from dataclasses import replace
from datetime import date, timedelta
from typing import Any, NamedTuple

from applejack.engine.game import Game
from applejack.ui.i18n import _, ngettext
from applejack.ui.storage import Storage

KEY = "daily"


def deal(day: str) -> Game:
    """This seed is a promise: changing it would change every date's deal."""
    game = Game.new([""], seed=f"applejack-daily-{day}")
    return replace(game, record=replace(game.record, daily=day))


def is_genuine(game: Game) -> bool:
    """Whether a person is playing the very deal of the date that the record names."""
    record = game.record
    if not record.daily or any(player.computer for player in record.players):
        return False
    return game.rewound(0).position == deal(record.daily).position and (
        record.supply == deal(record.daily).record.supply
    )


class Result(NamedTuple):
    score: int
    game: str
    """The id of the saved game."""
    par: int | None = None


class Diary:
    """The result that counts for each date. It outlives the saved game."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def results(self) -> dict[str, Result]:
        return read_results(self._storage.get_object(KEY).get("results"))

    def enter(self, results: dict[str, Result]) -> None:
        """The first result of a date stands, though its par may come later."""
        merged = self.results()
        for day, result in results.items():
            first = merged.setdefault(day, result)
            if first.par is None:
                merged[day] = first._replace(par=result.par)
        if merged:
            self._storage.set(KEY, json.dumps({"version": 1, "results": write_results(merged)}))

    def streak(self, today: date) -> int:
        """Dates in a row, up to today or, while today's deal is still to play, yesterday."""
        results = self.results()
        last = today if today.isoformat() in results else today - timedelta(days=1)
        days = 0
        while (last - timedelta(days=days)).isoformat() in results:
            days += 1
        return days


def read_results(data: object) -> dict[str, Result]:
    results = {}
    for day, entry in data.items() if isinstance(data, dict) else ():
        match entry:
            case {"score": int(score), "game": str(game), "par": int() | None as par}:
                results[day] = Result(score, game, par)
    return results


def write_results(results: dict[str, Result]) -> dict[str, Any]:
    return {day: result._asdict() for day, result in results.items()}


def streak_words(days: int) -> str:
    return ngettext("{n} day in a row", "{n} days in a row", days)


def boast(day: str, result: Result, streak: int, address: str) -> str:
    """A result to share. It names no tile, variety or move."""
    lines = [_("Applejack, daily deal of {date}: {score}", date=day, score=result.score)]
    if result.par:
        full = min(10, round(10 * result.score / result.par))
        lines += ["🍯" * full + "▫️" * (10 - full), _("The master's par: {par}", par=result.par)]
    if streak > 1:
        lines.append(streak_words(streak))
    return "\n".join(filter(None, [*lines, address]))
