"""What a review has to say at one step of a replay."""

from applejack.bots.coach.judging import Verdict
from applejack.engine.position import Position
from applejack.ui.coach import findings
from applejack.ui.coach.grades import badge
from applejack.ui.coach.reasons import reason
from applejack.ui.kit.markup import Markup, classes, el, join
from applejack.ui.kit.parts import button, unseen
from applejack.ui.text import words
from applejack.ui.text.i18n import _


def strip(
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


def spoken(position: Position, name: str, verdict: Verdict) -> str:
    said = f"{name}: {words.action(verdict.played)}. {findings.graded(verdict)}"
    return f"{said} {better(position, verdict)}" if verdict.loss else said


def better(position: Position, verdict: Verdict) -> str:
    assert verdict.comparison
    move = _("Better: {action}.", action=words.action(verdict.best))
    return f"{move} {reason(position, verdict.comparison)}"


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
