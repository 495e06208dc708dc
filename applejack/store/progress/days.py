"""Which game is a date's own: the first that is played on its deal in this browser."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from applejack.store.fields import compact
from applejack.store.keeping.storage import Storage
from applejack.store.progress.results import DailyResults, Result
from applejack.store.saves import daily
from applejack.store.saves.origin import Daily, day_of
from applejack.store.saves.save import Save
from applejack.store.saves.summary import Summary

_FOLDER = "day:"


class Day(NamedTuple):
    """What is known of a date from its first deal, apart from its result."""

    game: str | None = None
    """The identity of the day's game, from its first move or hint."""
    rehearsed: bool = False
    """Its tiles have been played in another game, so the day's game counts as helped."""
    deleted_after: int | None = None
    """How many actions the day's game had, if the player has deleted it."""
    beat: int | None = None
    """A friend's score, while there is no game under way to carry it."""


class Days:
    def __init__(self, storage: Storage, results: DailyResults) -> None:
        self._storage, self._results = storage, results

    def __getitem__(self, day: str) -> Day:
        entry = self._storage.get_object(_FOLDER + day)
        game, deleted, beat = map(entry.get, ("game", "deleted_after", "beat"))
        return Day(
            game if isinstance(game, str) else None,
            bool(entry.get("rehearsed")),
            deleted if isinstance(deleted, int) else None,
            beat if isinstance(beat, int) else None,
        )

    def is_begun(self, day: str) -> bool:
        return bool(self[day].game or self._results.result(day))

    def at_stake(self, game: Summary) -> str | None:
        """The date whose result this game will be. What came as a bare record never is one."""
        day = game.standing.daily
        if not day or not game.identity or self._results.result(day):
            return None
        first = self[day].game in (None, game.identity)
        return day if first and daily.is_deal_of(day, game.deal) else None

    def under_way(self, day: str, games: Iterable[Summary]) -> Summary | None:
        return next((g for g in games if not g.scores and self.at_stake(g) == day), None)

    def owed_to_the_streak(self, today: date, games: Iterable[Summary]) -> Summary | None:
        """Yesterday's game, if it is unfinished and would still keep the streak."""
        game = self.under_way((today - timedelta(days=1)).isoformat(), games)
        return game if game and game.standing.streak else None

    def new_game(self, day: str, beat: int | None = None) -> Save:
        beat = self[day].beat if beat is None else beat
        save = Save.new(daily.deal(day), Daily(day, day, self.is_begun(day), beat))
        return save.assisted() if self[day].rehearsed and self.at_stake(save.summary) else save

    def given_away_by(self, game: Summary, today: date) -> str | None:
        """The date whose own game is still to be finished, and has the same tiles as this one."""
        day = day_of(game.origin) or daily.date_near(today, game.deal)
        return day if day and not self.at_stake(game) and self.is_to_come(day, today) else None

    def is_to_come(self, day: str, today: date) -> bool:
        """Whether this date can still get a result."""
        return not self._results.result(day) and (self._is_dealt(day) or day >= today.isoformat())

    def rehearse(self, day: str) -> None:
        self._write(day, self[day]._replace(rehearsed=True))

    def take_note_of_link(self, day: str, beat: int) -> None:
        """A friend's link has come for this date, whose game may be a mere draft, or over."""
        self._write(day, self[day]._replace(beat=beat))

    def is_under_way(self, day: str) -> bool:
        return self[day].game is not None and self[day].deleted_after is None

    def played(self, save: Save, today: date) -> Save:
        """A person has moved in this game, or had help. Returns it with what follows from that."""
        if day := self.at_stake(save.summary):
            return save.assisted() if self[day].rehearsed else save
        if day := self.given_away_by(save.summary, today):
            self.rehearse(day)
        if isinstance(save.origin, Daily) and len(save.game.steps) <= 1:
            # It was dealt before another game became the day's.
            return replace(save, origin=replace(save.origin, retry=True))
        return save

    def catch_up(self, day: str, games: Sequence[Summary]) -> None:
        """Before this date's game is looked for among these, which have the latest first."""
        for game in reversed(games):
            self.take_note(game)  # It may have been stored by an earlier release.
        if self.is_under_way(day) and not self.under_way(day, games):
            # The browser has refused or lost it, which is no reason to lose the day.
            self._write(day, Day(rehearsed=True))

    def take_note(self, game: Summary) -> None:
        """Of a game that is stored, however it came here."""
        if not (day := self.at_stake(game)):
            return
        known = self[day]
        # It may have come back from a backup that was made earlier in the game.
        rehearsed = known.rehearsed or game.length < (known.deleted_after or 0)
        if game.scores:
            helped = game.assisted or rehearsed
            result = Result(game.scores[0], game.id, None, not game.standing.streak, helped)
            self._results.enter(day, result.to_data())
            self._storage.remove(_FOLDER + day)
        else:
            begun = game.actions or game.assisted
            self._write(day, Day(game.identity if begun else known.game, rehearsed))

    def take_note_of_deleting(self, game: Summary) -> None:
        self.take_note(game)
        if not (day := self.at_stake(game)):
            return
        if (known := self[day]).game:
            self._write(day, Day(known.game, known.rehearsed or game.assisted, game.length))
        elif not known.rehearsed:
            self._storage.remove(_FOLDER + day)

    def _is_dealt(self, day: str) -> bool:
        return self._storage.get(_FOLDER + day) is not None

    def _write(self, day: str, known: Day) -> None:
        if known != self[day] or not self._is_dealt(day):
            self._storage.set(_FOLDER + day, compact({"version": 1, **known._asdict()}))
