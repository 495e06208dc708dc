"""What a game's reviews have to say at each step of its replay."""

from collections.abc import Mapping

from applejack.bots.coach.analysis import Analysis
from applejack.bots.coach.judging import Verdict
from applejack.engine.game import Game
from applejack.engine.position import Position
from applejack.ui.coach import findings
from applejack.ui.coach.grades import badge
from applejack.ui.coach.reasons import reason
from applejack.ui.coach.why import Why
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button
from applejack.ui.kit.regions import Region, region
from applejack.ui.table.choice import Choice
from applejack.ui.table.scene import Scene
from applejack.ui.text import words
from applejack.ui.text.i18n import _


class Commentary:
    """A moment is a number of actions played, and its verdict is on the move that comes next."""

    def __init__(self, game: Game, reviews: Mapping[int, Analysis], seat: int | None) -> None:
        """The mistakes are this seat's if it has been reviewed, and else everyone's."""
        chosen = [review for review in reviews.values() if review.seat == seat]
        chosen = chosen or list(reviews.values())
        self._game, self._expected = game, chosen[0].expected
        self._verdicts = {d.index: d.verdict for r in reviews.values() for d in r.decisions}
        self.mistakes = sorted(d.index for review in chosen for d in findings.mistakes(review))

    def laid_out(self, scene: Scene, better: bool) -> Scene:
        """With the next move on the board, or the better one in its place."""
        if scene.position.over:
            return scene
        action, verdict = self._game.steps[scene.moment].action, self._verdicts.get(scene.moment)
        if verdict and verdict.comparison and better:
            action, scene = verdict.best, scene._replace(follow_up=verdict.comparison.follow_up)
        elif verdict and verdict.loss:
            scene = scene._replace(marks=(verdict.best,))
        return scene._replace(seat=scene.position.seat, choice=Choice.of(action), proposal=action)

    def strip(self, scene: Scene, better: bool) -> Region:
        expected, verdict = self._expected[scene.moment], self._verdicts.get(scene.moment)
        return region(_strip, scene.position, words.names(scene.players), expected, verdict, better)

    def spoken(self, moment: int) -> str:
        if moment == len(self._game.steps):
            return _("The game is over.")
        step, verdict = self._game.steps[moment], self._verdicts.get(moment)
        name = words.names(self._game.record.players)[step.before.seat]
        said = [f"{name}: {words.action(step.action)}.", verdict and findings.graded(verdict)]
        if verdict and verdict.loss and verdict.comparison:
            better = _("Better: {action}.", action=words.action(verdict.best))
            said += [better, reason(step.before, verdict.comparison)]
        return " ".join(filter(None, said))

    def why(self, moment: int) -> Why | None:
        verdict = self._verdicts.get(moment)
        if not verdict or not verdict.comparison:
            return None
        return Why(self._game.steps[moment].before, verdict.comparison)


def _strip(
    position: Position,
    names: tuple[str, ...],
    expected: tuple[float, ...],
    verdict: Verdict | None,
    better_shown: bool,
) -> Markup:
    if verdict:
        said = _verdict(position, verdict, better_shown)
    elif position.over:
        said = join(el("p", _("The game is over.")))
    else:
        offer = button("review", _("Review this seat"), value=position.seat, look="plain")
        said = join(el("p", _("This seat has not been reviewed.")), el("div", offer))
    return el(
        "section",
        _expected(names, expected, position.over),
        said,
        class_="coach commented",
        aria_label=_("Review"),
    )


def _expected(names: tuple[str, ...], expected: tuple[float, ...], final: bool) -> Markup:
    scores = (
        el(
            "span",
            len(names) > 1 and el("span", name),
            " ",
            el("b", round(expected[seat])),
            " ",
            class_=f"seat-{seat}",
        )
        for seat, name in enumerate(names)
    )
    label = _("Final score") if final else _("Expected score") if len(names) < 3 else _("Expected")
    return el("div", el("small", label), " ", scores, class_="expected")


def _verdict(position: Position, verdict: Verdict, better_shown: bool) -> Markup:
    if not verdict.comparison:
        return join(el("p", badge(verdict.grade), " ", _("The master would play this too.")))
    lost = findings.loss(verdict)
    if lost:
        cost = el("b", words.signed(-lost), class_="loss")
        said = join(cost, " ", reason(position, verdict.comparison))
    else:
        said = join(_("The master's own choice is not clearly better."))
    sides = (
        (False, _("Played"), verdict.played),
        (True, _("Better") if lost else _("The master's"), verdict.best),
    )
    flips = (
        button(
            "show-better",
            el("small", label),
            " ",
            el("span", words.brief(action)),
            value=int(side),
            look="flip",
            id=f"side-{int(side)}",
            aria_pressed=side == better_shown,
        )
        for side, label, action in sides
    )
    why = bool(lost) and button(
        "why-better", _("Why?"), look="plain", id="why-better", aria_haspopup="dialog"
    )
    return join(el("p", badge(verdict.grade), " ", said), el("div", flips, why))
