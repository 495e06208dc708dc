"""The daily deal: one solo game for each calendar date, and how it went."""

from datetime import date
from typing import Any, NamedTuple

from applejack.engine.game import Game
from applejack.ui.saves import Save, as_stored, is_score
from applejack.ui.storage import Storage

FOLDER = "daily:"


def deal(day: str) -> Game:
    """This seed is a promise: changing it would change every date's deal."""
    return Game.new([""], seed=f"applejack-daily-{day}").amended(daily=day)


def is_attempt(save: Save) -> bool:
    """Whether this is one's own game on the very deal of the date that its record names."""
    record = save.game.record
    if not record.daily or save.guest or record.players[0].computer:
        return False
    genuine = deal(record.daily)
    return (record.supply, save.game.rewound(0).position) == (
        genuine.record.supply,
        genuine.position,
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

    def result(self, day: str) -> Result | None:
        return _result(self._storage.get_object(FOLDER + day))

    def entries(self) -> dict[str, dict[str, Any]]:
        return {day: self._storage.get_object(FOLDER + day) for day in self._storage.under(FOLDER)}

    def enter(self, day: str, entry: dict[str, Any]) -> None:
        """The first result of a date stands, though its par may come later."""
        first = self._storage.get_object(FOLDER + day)
        if not first:
            self._storage.set(FOLDER + day, as_stored(entry))
        elif (ours := _result(first)) and ours.par is None and (theirs := _result(entry)):
            self._storage.set(FOLDER + day, as_stored(first | {"par": theirs.par}))

    def take_note(self, save: Save) -> None:
        """Enter a finished attempt. An assisted one can only lend its par to the date."""
        day, scores = save.game.record.daily, save.scores
        if (
            day
            and scores
            and is_attempt(save)
            and (self.result(day) or not save.game.record.assisted)
        ):
            self.enter(day, {"version": 1, **Result(scores[0], save.id, save.par_score)._asdict()})

    def streak(self, today: date) -> int:
        """Dates in a row, up to today or, while today's deal is still to play, yesterday."""
        last = day = today.toordinal() - (0 if self.result(today.isoformat()) else 1)
        while day and self.result(date.fromordinal(day).isoformat()):
            day -= 1
        return last - day


def _result(entry: dict[str, Any]) -> Result | None:
    match entry:
        case {"version": 1, "score": score, "game": str(game)} if is_score(score):
            return Result(score, game, entry["par"] if is_score(entry.get("par")) else None)
    return None
