"""What a game's reviews have to say at each step of its replay, as far as they have got."""

from collections.abc import Mapping

from applejack.bots.coach.analysis import Analysis
from applejack.engine.game import Game
from applejack.ui.coach import cards, findings, moments, moves
from applejack.ui.coach.grades import SIGNS
from applejack.ui.coach.reasons import reason
from applejack.ui.coach.showing import Showing
from applejack.ui.coach.why import Why
from applejack.ui.kit.course import Course, Pin
from applejack.ui.kit.regions import Region, region
from applejack.ui.table.choice import Choice
from applejack.ui.table.scene import Scene
from applejack.ui.text import words
from applejack.ui.text.i18n import _


class Commentary:
    """A moment is a number of actions played, and its verdict is on the move that comes next."""

    def __init__(self, game: Game, reviews: Mapping[int, Analysis], seat: int) -> None:
        self._game, self.seat = game, seat
        self.review = review = reviews.get(seat) or Analysis(seat, (), (), 0)
        self.verdicts = {d.index: d.verdict for r in reviews.values() for d in r.decisions}
        self.mattered = moments.that_mattered(game, review)
        mistakes = (decision.index for decision in findings.mistakes(review))
        self.stops = sorted({*mistakes, *(moment.at for moment in self.mattered)})
        """The moments that are worth a look."""

    @property
    def progress(self) -> float:
        return len(self.review.expected) / (len(self._game.steps) + 1)

    def course(self) -> Course:
        mattered = [moment.at for moment in self.mattered]

        def pin(at: int) -> Pin:
            grade = self.verdicts[at].grade
            return Pin(at, f"grade-{grade.value}", SIGNS[grade] if at in mattered else "")

        on_top_last = sorted(self.stops, key=mattered.__contains__)
        return Course(
            _("Expected score"), self.review.expected, self.seat, tuple(map(pin, on_top_last))
        )

    def laid_out(self, scene: Scene, showing: Showing) -> Scene:
        """With the next move on the board, or the better one in its place."""
        if scene.position.over:
            return scene._replace(seat=self.seat)
        action, verdict = self._game.steps[scene.moment].action, self.verdicts.get(scene.moment)
        if verdict and verdict.comparison and showing is Showing.BETTER:
            action, scene = verdict.best, scene._replace(follow_up=verdict.comparison.follow_up)
        elif verdict and verdict.loss and showing is Showing.BOTH:
            scene = scene._replace(marks=(verdict.best,))
        return scene._replace(seat=scene.position.seat, choice=Choice.of(action), proposal=action)

    def card(self, scene: Scene, showing: Showing) -> Region:
        if scene.position.over:
            return region(cards.overview, scene, self.mattered, self.progress)
        rows, verdict = self.review.expected, self.verdicts.get(scene.moment)
        expected = rows[scene.moment] if scene.moment < len(rows) else ()
        if verdict:
            return region(cards.graded, scene, expected, verdict, showing)
        return region(cards.ungraded, scene, expected, self.seat)

    def spoken(self, moment: int, showing: Showing) -> str:
        if moment == len(self._game.steps):
            return _("The game is over.")
        step, verdict = self._game.steps[moment], self.verdicts.get(moment)
        name = words.names(self._game.record.players)[step.before.seat]
        said = [f"{name}: {words.action(step.action)}.", verdict and findings.graded(verdict)]
        if verdict and verdict.loss and verdict.comparison and showing is not Showing.PLAYED:
            better = _("Better: {action}.", action=moves.named_beside(verdict.best, verdict.played))
            said += [better, reason(step.before, verdict.comparison)]
        return " ".join(filter(None, said))

    def why(self, moment: int) -> Why | None:
        verdict = self.verdicts.get(moment)
        if not verdict or not verdict.loss or not verdict.comparison:
            return None
        return Why(self._game.steps[moment].before, verdict.comparison)
