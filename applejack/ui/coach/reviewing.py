"""A game's reviews: those that are kept, and those that the coach is still making."""

from collections.abc import Generator, Iterator

from applejack.bots.coach.analysis import Analysis, unfold
from applejack.engine.game import Game
from applejack.ui.coach.commentary import Commentary
from applejack.ui.core.tasks import Pause


class Reviewing:
    def __init__(self, game: Game, kept: dict[int, Analysis], seat: int) -> None:
        self._game, self._reviews = game, dict(kept)
        self._finished = set(kept)
        self._making: dict[int, Iterator[Analysis | None]] = {}
        self.turn_to(seat)

    @property
    def finished(self) -> bool:
        return self.seat in self._finished

    def turn_to(self, seat: int) -> None:
        self.seat = seat
        self.commentary = Commentary(self._game, self._reviews, seat)

    def go_on(self) -> Generator[Pause | None, None, Analysis]:
        """From wherever it was interrupted. The page is drawn again after each decision."""
        game, seat = self._game, self.seat
        making = self._making.setdefault(seat, unfold(game.positions, game.record.actions, seat))
        for so_far in making:
            if so_far:
                self._take(so_far)
            yield Pause() if so_far else None
        return self._reviews[seat]

    def finish(self, review: Analysis) -> None:
        self._finished.add(review.seat)
        self._take(review)

    def _take(self, review: Analysis) -> None:
        self._reviews[review.seat] = review
        self.turn_to(self.seat)
