"""What each computer level scores on a daily deal. It takes seconds to work out, so it is kept."""

from contextlib import suppress

from applejack.engine import parsing
from applejack.engine.players import LEVELS
from applejack.store.fields import NewerError, compact, of_version, read_score
from applejack.store.keeping.room import Room
from applejack.store.keeping.storage import Storage
from applejack.store.progress.results import DailyResults

_FOLDER = "rivals:"
_VERSION = 1


class Rivals:
    def __init__(self, storage: Storage, room: Room, results: DailyResults) -> None:
        self._storage, self._room, self._results = storage, room, results
        self._unstored: dict[str, dict[str, int]] = {}

    def on(self, day: str) -> dict[str, int]:
        """By level, as far as they have played. A result's par is the master's score."""
        result = self._results.result(day)
        scores = {"master": result.par} if result and result.par is not None else {}
        scores |= self._unstored.get(day, {})
        with suppress(parsing.DamagedError, NewerError):
            entry = of_version(_VERSION, self._storage.get_object(_FOLDER + day))
            scores |= {level: read_score(entry[level]) for level in LEVELS if level in entry}
        return {level: scores[level] for level in LEVELS if level in scores}

    def all_on(self, day: str) -> dict[str, int] | None:
        scores = self.on(day)
        return scores if len(scores) == len(LEVELS) else None

    def enter(self, day: str, level: str, score: int) -> None:
        scores = self.on(day) | {level: score}
        if self._room.to_spare:
            self._storage.set(_FOLDER + day, compact({"version": _VERSION, **scores}))
        else:
            self._unstored[day] = scores
        if level == "master":
            self._results.add_par(day, score)
