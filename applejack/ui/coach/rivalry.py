"""The six characters play a daily deal, so that a result can be set among theirs."""

from collections.abc import Iterator
from itertools import chain

from applejack.engine.game import Game
from applejack.engine.players import LEVELS
from applejack.store.progress.rivals import Rivals
from applejack.store.saves import daily
from applejack.ui.coach.par import played_by
from applejack.ui.core.tasks import Steps


class Rivalry:
    def __init__(self, rivals: Rivals, day: str) -> None:
        self._rivals, self.day = rivals, day
        self._playing = self._play()
        self.finished = rivals.all_on(day) is not None
        self.masters_game: Game | None = None
        """If the master has played it in this visit."""

    def go_on(self) -> Steps:
        """From wherever it was interrupted."""
        yield from chain(self._playing)  # Through `chain`, ending this does not end the games.

    def _play(self) -> Iterator[float | None]:
        for level in LEVELS:
            if level in self._rivals.on(self.day):
                continue
            game = yield from played_by(level, daily.deal(self.day))
            if level == "master":
                self.masters_game = game
            self._rivals.enter(self.day, level, game.position.scores[0].total)
        self.finished = True
