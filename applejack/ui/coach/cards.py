"""The coach's card under a replay's orchard. All its kinds are of one height."""

from itertools import starmap

from applejack.bots.coach.breakdown import secured
from applejack.bots.coach.judging import Verdict
from applejack.engine.actions import Action, Plant
from applejack.engine.position import Position
from applejack.ui.coach import findings, moves
from applejack.ui.coach.grades import badge, grade_name
from applejack.ui.coach.moments import Moment
from applejack.ui.coach.reasons import reason
from applejack.ui.coach.showing import Showing
from applejack.ui.kit.markup import Child, Markup, el, join
from applejack.ui.kit.parts import button, described, progress
from applejack.ui.table.scene import Scene
from applejack.ui.text import words
from applejack.ui.text.i18n import _


def overview(scene: Scene, mattered: tuple[Moment, ...], done: float) -> Markup:
    """For the seat in view. `done` is how far the coach has got, from 0 to 1."""
    names, seat = words.names(scene.players), scene.seat
    score = words.honey(scene.position.scores[seat].total)
    whose = el(
        "span", f"{score} · {names[seat]}" if len(names) > 1 else score, class_=f"whose seat-{seat}"
    )
    summary = button("sum-up", _("The whole game"), look="button small", aria_haspopup="dialog")
    other = (seat + 1) % len(names)
    onward = button(
        "review-seat", _("Next player"), value=other, look="button small", id="next-seat"
    )
    return _card(
        el("div", el("h2", _("Key moments")), whose),
        el("div", map(_moment, mattered), class_="moments"),
        summary if done == 1 else progress(_("The coach is looking…"), done),
        other != seat and onward,
    )


def _moment(moment: Moment) -> Markup:
    verdict, turn = moment.verdict, _("Turn {number}", number=moment.turn)
    said = f"{turn}: {words.brief(verdict.played)}. {findings.graded(verdict)}"
    figure = bool(moment.honey) and el("b", words.signed(moment.honey))
    grade = el("span", grade_name(verdict.grade))
    face = el("small", turn), el("span", badge(verdict.grade), " ", figure), grade
    look = f"moment grade-{verdict.grade.value}"
    return button("scrub", described(said, face), value=moment.at, look=look)


def graded(scene: Scene, expected: tuple[float, ...], verdict: Verdict, showing: Showing) -> Markup:
    head = _expected(scene, expected)
    if verdict.loss and showing is Showing.PLAYED:
        played = _("Played: {action}.", action=words.brief(verdict.played))
        return _card(
            head,
            el("p", _grade(verdict), " ", played, " ", _("There is a better move.")),
            button("find-better", _("Find it"), look="button small primary", id="find-better"),
            button(
                "show",
                _("Show it"),
                value=Showing.BETTER.value,
                look="button small",
                id="flip-better",
            ),
        )
    return _card(head, el("p", _verdict(scene.position, verdict)), _flips(verdict, showing))


def ungraded(scene: Scene, expected: tuple[float, ...], reviewed_seat: int) -> Markup:
    mover = scene.position.seat
    name = words.names(scene.players)[mover]
    move = el("em", f"{name}: {words.action(scene.proposal)}.") if scene.proposal else None
    if mover == reviewed_seat:
        return _card(_expected(scene, expected), el("p", move, " ", _("The coach is looking…")))
    ask = button("review-seat", _("Grade this player too"), value=mover, look="button small")
    return _card(_expected(scene, expected), el("p", move), ask)


def _card(head: Markup, body: Markup, *controls: Child) -> Markup:
    parts = head, body, el("div", *controls)
    return el("section", parts, class_="coach commented", aria_label=_("Coach"))


def _expected(scene: Scene, expected: tuple[float, ...]) -> Markup:
    names = words.names(scene.players)

    def score(seat: int, honey: float) -> Markup:
        who = len(names) > 1 and el("span", names[seat])
        return el("span", who, " ", el("b", round(honey)), " ", class_=f"seat-{seat}")

    label = _("Expected score") if len(names) < 3 else _("Expected")
    scores = bool(expected) and [el("small", label), " ", starmap(score, enumerate(expected))]
    return el("div", scores, class_="expected")


def _grade(verdict: Verdict) -> Markup:
    cost = el("b", words.signed(-findings.loss(verdict)), class_="loss")
    return join(findings.named(verdict.grade), bool(verdict.loss) and [" ", cost])


def _verdict(position: Position, verdict: Verdict) -> Markup:
    if verdict.loss and verdict.comparison:
        lead = el("em", _better(verdict.best, verdict.played))
        return join(_grade(verdict), " ", lead, " ", reason(position, verdict.comparison))
    if verdict.comparison:
        said = _("The best hint is not clearly better.")
    else:
        said = _("A hint would show this move first.")
    return join(_grade(verdict), " ", _secures(position, verdict.played), " ", said)


def _secures(position: Position, move: Action) -> str | None:
    if not isinstance(move, Plant) or (honey := secured(position, move)) <= 0:
        return None
    return _(
        "After its price, it makes sure of {honey} by the end of the game.",
        honey=words.honey(honey),
    )


def _better(best: Action, played: Action) -> str:
    """In the fewest words that tell it from the move played."""
    name = moves.named_beside(best, played) if moves.Nuance.between(best, played) else None
    return _("Better: {action}.", action=name or words.brief(best))


def _flips(verdict: Verdict, showing: Showing) -> Markup:
    def flip(wanted: Showing, label: str, action: Action) -> Markup:
        return button(
            "show",
            described(f"{label}: {words.action(action)}", moves.tile_of(action), el("span", label)),
            value=wanted.value,
            look="flip",
            id=f"flip-{wanted.value}",
            aria_pressed=(wanted is Showing.BETTER) == (showing is Showing.BETTER),
        )

    played = flip(Showing.BOTH, _("Played"), verdict.played)
    if not verdict.comparison:
        return played
    best = flip(Showing.BETTER, _("Better") if verdict.loss else _("Hint"), verdict.best)
    why = button("why-better", _("Why?"), look="plain", id="why-better", aria_haspopup="dialog")
    return join(played, best, why if verdict.loss else None)
