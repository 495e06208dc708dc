"""All that one tab has stored, in one place."""

from applejack.store.keeping import seated, settings, shelf
from applejack.store.keeping.room import Room
from applejack.store.keeping.seated import SeatedGames
from applejack.store.keeping.settings import Settings
from applejack.store.keeping.shelf import Shelf
from applejack.store.keeping.storage import Backend, Storage
from applejack.store.pad.keeping import Pad
from applejack.store.progress import earned
from applejack.store.progress.days import Days
from applejack.store.progress.earned import Earned
from applejack.store.progress.explained import Explained
from applejack.store.progress.finishes import Finish
from applejack.store.progress.puzzles import PuzzleProgress
from applejack.store.progress.results import DailyResults
from applejack.store.progress.rivals import Rivals
from applejack.store.saves.origin import Daily
from applejack.store.saves.save import Save


class Store:
    def __init__(self, shared: Backend | None, own: Backend | None) -> None:
        self.storage = Storage(shared)
        """Shared by all tabs."""
        self.tab = Storage(own)
        """This tab's own, which outlasts a reload."""
        self.room = Room(self.storage)
        self.settings = Settings(self.storage)
        self.shelf = Shelf(self.storage, self.tab, self._take_note)
        self.seated = SeatedGames(self.storage, self.shelf)
        self.results = DailyResults(self.storage)
        self.days = Days(self.storage, self.results)
        self.rivals = Rivals(self.storage, self.room, self.results)
        self.earned = Earned(self.storage)
        self.puzzles = PuzzleProgress(self.storage)
        self.explained = Explained(self.storage)
        self.pad = Pad(self.storage)

    @property
    def has_unsaved_play(self) -> bool:
        if not self.storage.failing:
            return False
        played = self.shelf.unsaved or self.results.unsaved or self.earned.unsaved
        return bool(played or self.puzzles.unsaved) or self.pad.at_risk

    def finishes(self) -> list[Finish]:
        """Of every game that counts, deleted ones too. The oldest first."""
        return self.earned.together_with(self.shelf.listing().games)

    def delete(self, save_id: str, shortfall: float | None = None) -> None:
        """What the game has earned stays."""
        if game := self.shelf.summary(save_id):
            self.days.take_note_of_deleting(game)
            if finish := Finish.of(game):
                self.earned.keep(finish._replace(shortfall=shortfall))
        self.shelf.delete(save_id)
        self.seated.remove(save_id)
        self.room.forget()

    def reread(self, key: str) -> None:
        """Another tab has written this. An empty key means that it has cleared everything."""
        if key in (settings.KEY, ""):
            self.settings.reload()
        if key in (seated.KEY, ""):
            self.seated.reload()
        if not key or key.startswith(earned.FOLDER):
            self.earned.reread()
        if not key or key.startswith(shelf.FOLDER):
            self.shelf.reread(key.removeprefix(shelf.FOLDER) or None)

    def _take_note(self, save: Save) -> None:
        if isinstance(save.origin, Daily):
            self.days.take_note(save.summary)
            if save.par_score is not None:
                self.results.add_par(save.origin.date, save.par_score)
