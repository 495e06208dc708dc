"""Looking for the better move at a replay's moment, on its board and above its chart."""

from dataclasses import dataclass

from applejack.engine.parsing import DamagedError
from applejack.ui.coach.showing import Showing
from applejack.ui.core.effects import Announce
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import go
from applejack.ui.kit.course import chart
from applejack.ui.kit.regions import region
from applejack.ui.screens.exercises import verdicts
from applejack.ui.screens.exercises.exercise import Exercise, Series
from applejack.ui.screens.exercises.mistakes import Mistake
from applejack.ui.screens.exercises.table import ExerciseTable
from applejack.ui.screens.exercises.views import Exits
from applejack.ui.screens.replay import Replay
from applejack.ui.text.i18n import _

on = Feature()


@dataclass(frozen=True, eq=False)
class Reviewed(Mistake):
    def heading(self) -> tuple[str, str]:
        return _("Look back"), ""


@on.screen
class Finding(ExerciseTable):
    name = "finding"

    @staticmethod
    def series_from(model: Model, source: object) -> Series:
        replay = model.trail.find(Replay)
        if not (series := replay and _at_the_moment(replay)):
            raise DamagedError
        return series

    def __init__(self, model: Model, series: Series, exercise: Exercise) -> None:
        super().__init__(model, series, exercise)
        replay = model.trail.find(Replay)
        assert replay
        self.replay = replay

    def catch_up(self, model: Model) -> None:
        if self.attempt and self.attempt.final and self.replay.moment == len(self.game.steps):
            self.replay.showing = Showing.BOTH

    def exits(self, model: Model) -> Exits:
        track = region(chart, self.replay.course, self.replay.track, "scrub-away")
        return super().exits(model)._replace(track=track)


def _at_the_moment(replay: Replay) -> Series | None:
    """No progress is kept, so that the worst mistakes come back among the puzzles."""
    verdict = replay.commentary and replay.commentary.verdicts.get(replay.moment)
    if not verdict or not verdict.loss or not verdict.comparison:
        return None
    return Series((Reviewed(replay.whole, replay.moment, verdict.comparison),), None, kept=False)


@on.at(Replay)("find-better")
def find_better(model: Model, replay: Replay) -> None:
    if series := _at_the_moment(replay):
        go(model, Finding(model, series, series.exercises[0]))
        model.effects.append(Announce(verdicts.task(series.exercises[0])))


@on.at(Finding)("scrub-away", int)
def scrub_away(model: Model, finding: Finding, moment: int) -> None:
    model.trail.drop(Finding)
    go(model, finding.replay)
    finding.replay.seek(model, moment)
