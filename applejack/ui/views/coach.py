"""The strip above the buttons in which hints and lessons speak."""

from applejack.bots.advice import Advice
from applejack.bots.review import Mistake
from applejack.engine.actions import Action
from applejack.engine.position import Position
from applejack.ui import words
from applejack.ui.i18n import _
from applejack.ui.lessons import LESSONS
from applejack.ui.markup import NOTHING, Markup, el, join
from applejack.ui.reasons import reason
from applejack.ui.views.parts import button, icon, row


def hints(
    position: Position, advice: tuple[Advice, ...], shown: Action | None, busy: bool
) -> Markup:
    if busy:
        return el("p", icon("hint"), _("Looking for the best moves…"), class_="coach waiting")
    if not advice:
        return NOTHING
    current = next((hint for hint in advice if hint.action == shown), advice[0])
    tabs = (
        button(
            "show-hint",
            number + 1,
            value=number,
            look="rank",
            aria_label=_(
                "Hint {number}: {action}", number=number + 1, action=words.action(hint.action)
            ),
            aria_pressed=hint.action == shown,
        )
        for number, hint in enumerate(advice)
    )
    behind = round(advice[0].expected - current.expected)
    if current is advice[0]:
        expected = _("The best")
    else:
        expected = _("About {honey} less", honey=words.honey(behind)) if behind else _("As good")
    return el(
        "section",
        el("p", el("b", words.brief(current.action), "."), " ", reason(position, current.action)),
        row(
            tabs,
            button("sheet", expected, value="expected", look="plain", aria_haspopup="dialog"),
            button("close-hints", icon("close"), look="tool", aria_label=_("Close the hints")),
        ),
        class_="coach hints",
        aria_label=_("Hint"),
    )


def mistake(position: Position, made: Mistake) -> Markup:
    verdict = _(
        "Better by about {honey}: {action}.",
        honey=words.honey(max(1, round(made.loss))),
        action=words.brief(made.better),
    )
    return el("p", el("b", verdict), " ", reason(position, made.better), class_="coach")


def send_link() -> Markup:
    send = button("sheet", _("Send your move"), value="share:game", look="button small primary")
    return el("div", el("p", _("Play by link")), send, class_="coach aside")


def confirm_hint() -> Markup:
    return join(
        el("p", _("With a hint, this game will not count as your daily result.")),
        row(button("close", _("Cancel")), button("hint", _("Show the hint"), value="sure")),
    )


def lesson(number: int, nudged: bool = False) -> Markup:
    current, last = LESSONS[number], number == len(LESSONS) - 1
    return el(
        "section",
        el(
            "header",
            el("h2", _(current.heading)),
            el("small", f"{number + 1}/{len(LESSONS)}"),
            not last
            and button(
                "quick-computer", _("Skip"), look="plain", aria_label=_("Skip the tutorial")
            ),
        ),
        el("p", current.nudge if nudged else _(current.words)),
        last and row(next_button(_("Play against Easy"))),
        class_="coach lesson",
        aria_label=_("Tutorial"),
    )


def next_button(label: str | None = None) -> Markup:
    return button("next-lesson", label or _("Next"), look="button primary", id="next-lesson")
